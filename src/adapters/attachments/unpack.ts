import { Failure } from "../../common/errors.js";
import type { AttachedText } from "../../report/types.js";
import { decodeText } from "../files/decode.js";
import { inflate, type Member, tarMembers, zipMembers } from "./archive.js";
import { formatOf } from "./format.js";
import { LIMITS, TOO_LARGE } from "./limits.js";

export interface Unpacked {
  files: AttachedText[];
  /** What was left out, each as `name (reason)`. */
  unread: string[];
}

export type Unpacker = typeof unpack;

/** What one file may still use, however its archives are nested. */
interface Allowance {
  bytes: number;
  members: number;
  screenshots: number;
}

/** What macOS adds to the archives that it makes. */
const CLUTTER = /(^|\/)(__MACOSX\/|\._|\.DS_Store$)/;

/**
 * The text in a file: plain, compressed, archived or pictured. A file that can't be read at all is a `Failure` whose
 * message is the reason; a member of an archive that can't is listed as unread.
 */
export async function unpack(name: string, bytes: Uint8Array): Promise<Unpacked> {
  if (bytes.length > LIMITS.bytes) throw new Failure(TOO_LARGE);
  return open(name, bytes, { bytes: LIMITS.bytes, members: LIMITS.members, screenshots: LIMITS.screenshots }, 0);
}

export function unreadBecause(name: string, reason: string): Unpacked {
  return { files: [], unread: [`${name} (${reason})`] };
}

export function together(parts: Unpacked[]): Unpacked {
  return { files: parts.flatMap((part) => part.files), unread: parts.flatMap((part) => part.unread) };
}

async function open(name: string, bytes: Uint8Array, left: Allowance, depth: number): Promise<Unpacked> {
  const format = formatOf(bytes);
  if (format === "other") return { files: [{ name, text: decodeText(bytes) }], unread: [] };
  if (format === "image") return openImage(name, bytes, left);
  if (depth === LIMITS.nesting) throw new Failure("archives nested too deeply");
  if (format === "zip") return openMembers(name, zipMembers(bytes), left, depth);
  if (format === "tar") {
    // Its members are parts of these same bytes, and are counted one by one.
    left.bytes = Math.min(LIMITS.bytes, left.bytes + bytes.length);
    return openMembers(name, tarMembers(bytes), left, depth);
  }
  const inflated = await inflate(bytes, left.bytes);
  left.bytes -= inflated.length;
  return open(name, inflated, left, depth + 1);
}

async function openImage(name: string, bytes: Uint8Array, left: Allowance): Promise<Unpacked> {
  if (left.screenshots-- <= 0) throw new Failure(`more than ${LIMITS.screenshots} images`);
  const { readScreenshot } = await import("./screenshot.js");
  return { files: [{ name, text: await readScreenshot(bytes), screenshot: true }], unread: [] };
}

async function openMembers(
  archive: string,
  members: AsyncIterable<Member>,
  left: Allowance,
  depth: number,
): Promise<Unpacked> {
  const parts: Unpacked[] = [];
  for await (const member of members) {
    if (member.size === 0 || CLUTTER.test(member.path)) continue;
    if (left.members-- <= 0) {
      parts.push(unreadBecause(`${archive}/…`, `more than ${LIMITS.members} files`));
      break;
    }
    const name = `${archive}/${member.path.replace(/^\.\//, "")}`;
    try {
      if (member.size > left.bytes) throw new Failure(`${TOO_LARGE} when unpacked`);
      left.bytes -= member.size;
      parts.push(await open(name, await member.read(), left, depth + 1));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      parts.push(unreadBecause(name, error.message));
    }
  }
  return together(parts);
}
