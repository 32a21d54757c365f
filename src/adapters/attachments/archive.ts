import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { constants, gunzip } from "node:zlib";
import { Failure } from "../../common/errors.js";
import { TOO_LARGE } from "./limits.js";

/** A file in an archive. Its path is only ever a label: nothing is written to disk. */
export interface Member {
  path: string;
  size: number;
  read: () => Promise<Uint8Array>;
}

export async function inflate(bytes: Uint8Array, mostBytes: number): Promise<Uint8Array> {
  try {
    // With this flush, a file that was cut off still gives what it has.
    return await promisify(gunzip)(bytes, { maxOutputLength: mostBytes, finishFlush: constants.Z_SYNC_FLUSH });
  } catch (error) {
    throw new Failure(error instanceof RangeError ? `${TOO_LARGE} when unpacked` : "damaged gzip data");
  }
}

export async function* zipMembers(bytes: Uint8Array): AsyncGenerator<Member> {
  const { default: yauzl } = await import("yauzl");
  const damaged = new Failure("damaged zip data");
  try {
    const zip = await yauzl.fromBufferPromise(Buffer.from(bytes));
    for await (const entry of zip.eachEntry()) {
      if (entry.fileName.endsWith("/")) continue;
      yield {
        path: entry.fileName,
        // yauzl stops at the first byte past this size, so a header that lies gains nothing.
        size: entry.uncompressedSize,
        async read() {
          if (entry.isEncrypted()) throw new Failure("encrypted");
          try {
            return await buffer(await zip.openReadStreamPromise(entry));
          } catch {
            throw damaged;
          }
        },
      };
    }
  } catch {
    throw damaged;
  }
}

export async function* tarMembers(bytes: Uint8Array): AsyncGenerator<Member> {
  const { parseTar } = await import("nanotar");
  try {
    // nanotar reads the whole buffer behind a view, so it gets a copy.
    for (const { name, type, data } of parseTar(new Uint8Array(bytes))) {
      if (type === "file" && data) yield { path: name, size: data.length, read: async () => data };
    }
  } catch {
    throw new Failure("damaged tar data");
  }
}
