import { withoutEscapes } from "./escapes.js";

// What pasting adds, drops or changes, and U+FFFD, which a legacy encoding's quotes and hard spaces become.
// U+0130 is the one letter whose lower case is longer, which would shift offsets.
const IGNORED = /[\s"'`\\*_|>\u00AD\u00B4\u0130\u200B-\u200D\u2018-\u201F\u2060\u2500-\u257F\uFFFD]+/g;

export const WILDCARD = "<*>";

/** Text as it is compared: without case, quoting or spacing, so that a wrap anywhere changes nothing. */
export function fold(text: string): string {
  return text.replace(IGNORED, "").toLowerCase();
}

/** For each character of `fold(text)`, its offset in `text`. */
export function foldedOffsets(text: string): Uint32Array {
  const offsets = new Uint32Array(text.length);
  let count = 0;
  let at = 0;
  for (const ignored of text.matchAll(IGNORED)) {
    while (at < ignored.index) offsets[count++] = at++;
    at += ignored[0].length;
  }
  while (at < text.length) offsets[count++] = at++;
  return offsets.subarray(0, count);
}

/** The folded literal parts of a pattern. The first or last is empty where the pattern has a wildcard there. */
export function piecesOf(pattern: string): string[] {
  return pattern.split(WILDCARD).map((piece) => fold(withoutEscapes(piece)));
}
