import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { Failure } from "../../common/errors.js";

const SAMPLE_LENGTH = 64 * 1024;
/** Control characters, but for those that a terminal prints: bell, backspace, white space and escape. And runs of zeros. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const NOT_TEXT = /[\x01-\x06\x0e-\x1a\x1c-\x1f]|\0(?=\0)/g;
/** Random bytes have about 9%. A log may have a few, where a write was cut off. */
const MAX_NOT_TEXT = 0.02;

/** Decodes as the Encoding Standard does. Zero bytes, which no reader wants, are dropped. Binary data is a `Failure`. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  if (isBinary(text)) throw new Failure("binary data, not text");
  return text.replaceAll("\0", "");
}

export function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  return (sample.match(NOT_TEXT)?.length ?? 0) > sample.length * MAX_NOT_TEXT;
}
