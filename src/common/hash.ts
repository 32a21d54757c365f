import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** Enough to tell that a text changed. Saving it from a browser can change its line ends, which is no edit. */
export function hashOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text.replaceAll("\r\n", "\n").trim()))).slice(0, 16);
}
