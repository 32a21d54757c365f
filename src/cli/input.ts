import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { formatOf } from "../adapters/attachments/format.js";
import { LIMITS, TOO_LARGE } from "../adapters/attachments/limits.js";
import { type Unpacked, unpack } from "../adapters/attachments/unpack.js";
import { Failure, messageOf } from "../common/errors.js";

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "no such file",
  EISDIR: "is a folder",
  EACCES: "permission denied",
};

const LIMIT: { bytes: number; message: string } = {
  bytes: LIMITS.bytes,
  message: `${TOO_LARGE}, the most that is read; keep the part around the failure`,
};

export interface Input extends Unpacked {
  /** For messages: the path, or "standard input". */
  name: string;
  /** Set when it is one text, compressed or not, as against an archive or a picture. */
  text: string | undefined;
}

/** A file, or with `-` standard input, in any encoding and packing. */
export async function openInput(source: string): Promise<Input> {
  const name = nameOf(source);
  try {
    const bytes = await readBytes(source, LIMIT);
    const shown = basename(name);
    const { files, unread } = await unpack(shown, bytes);
    if (files.every(({ text }) => text.trim() === "")) {
      throw new Failure(
        unread.length > 0
          ? `nothing readable: ${unread.join(", ")}`
          : formatOf(bytes) === "image"
            ? "no text in the image"
            : "is empty",
      );
    }
    const [first] = files;
    return { name, files, unread, text: first?.name === shown && !first.screenshot ? first.text : undefined };
  } catch (error) {
    throw inputFailure(name, error);
  }
}

export function nameOf(source: string): string {
  return source === "-" ? "standard input" : source;
}

export function inputFailure(name: string, error: unknown): Failure {
  return new Failure(`${name}: ${FILE_ERRORS[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error)}`);
}

/** Like `openInput`, for commands that take one text. */
export async function readInput(source: string): Promise<{ name: string; text: string }> {
  const { name, text } = await openInput(source);
  if (text === undefined) throw new Failure(`${name}: is an archive or an image, where one text was expected`);
  return { name, text };
}

export async function readBytes(source: string, limit: typeof LIMIT): Promise<Buffer> {
  const tooLarge = new Failure(limit.message);
  if (source !== "-" && (await stat(source)).size > limit.bytes) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of source === "-" ? process.stdin : createReadStream(source)) {
    size += chunk.length;
    if (size > limit.bytes) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
