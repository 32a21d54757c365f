export type Format = "gzip" | "zip" | "tar" | "image" | "other";

/** What each format has at which offset, in Latin-1. */
const SIGNATURES: [Format, number, string][] = [
  ["gzip", 0, "\x1f\x8b"],
  ["zip", 0, "PK\x03\x04"],
  ["zip", 0, "PK\x05\x06"],
  ["tar", 257, "ustar\x00"],
  ["tar", 257, "ustar  \x00"],
  ["image", 0, "\x89PNG"],
  ["image", 0, "\xff\xd8\xff"],
  ["image", 0, "GIF87a"],
  ["image", 0, "GIF89a"],
  ["image", 8, "WEBPVP8"],
];

/** By content: GitHub's addresses for images have no extension, and people rename files to get them accepted. */
export function formatOf(bytes: Uint8Array): Format {
  const head = String.fromCharCode(...bytes.subarray(0, 512));
  return SIGNATURES.find(([, offset, signature]) => head.startsWith(signature, offset))?.[0] ?? "other";
}
