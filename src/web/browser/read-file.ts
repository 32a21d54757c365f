import { formatOf } from "../../adapters/attachments/format.js";
import { LIMITS, TOO_LARGE } from "../../adapters/attachments/limits.js";
import { decodeText } from "../../adapters/files/decode.js";

export const OVERSIZED = `${TOO_LARGE}. Keep the part around the failure`;

const fail = (reason: string) => () => Promise.reject(new Error(reason));

/** The text of a file, gzipped or not. An error's message completes "This file is …". */
export async function readText(file: Blob): Promise<string> {
  if (file.size > LIMITS.bytes) throw new Error(OVERSIZED);
  const packed = new Uint8Array(await file.arrayBuffer().catch(fail("a folder, or can't be read")));
  const bytes = formatOf(packed) === "gzip" ? await gunzip(file) : packed;

  const format = formatOf(bytes);
  if (format === "image") throw new Error("a picture. Paste its text instead");
  if (format !== "other") throw new Error("an archive. Unpack it, and drop the log");
  const text = decodeText(bytes);
  if (!/\S/.test(text)) throw new Error("empty");
  return text;
}

/** Stops at the limit, however much the file would unpack to. */
async function gunzip(file: Blob): Promise<Uint8Array> {
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= LIMITS.bytes; ) {
    const { value } = await reader.read().catch(fail("a damaged gzip file"));
    if (!value) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw new Error(OVERSIZED);
}
