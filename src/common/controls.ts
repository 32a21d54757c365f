// biome-ignore lint/suspicious/noControlCharactersInRegex: they would reach terminals, or reorder the text around them
const CONTROLS = /[\x00-\x08\x0B-\x1F\x7F-\x9F\u2028\u2029\u202A-\u202E\u2066-\u2069]/g;

export function withoutControls(text: string): string {
  return text.replace(CONTROLS, "");
}
