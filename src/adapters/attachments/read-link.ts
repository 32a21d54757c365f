import type { Attachments } from "../../advice/repository.js";
import { Failure } from "../../common/errors.js";
import { download, type Transport, Unavailable } from "./download.js";
import { firstFileOf, readGist } from "./gist.js";
import type { Link } from "./links.js";
import { type Unpacked, type Unpacker, unreadBecause } from "./unpack.js";

const NOT_A_LOG = /\.(pdf|docx?|xlsx?|pptx?|od[tsp]|mp4|mov|webm|svg)$/i;

/** Names in the result leave out the link's own, which changes when an image is put in before it. */
export async function readLink({ kind, url }: Link, transport: Transport, unpack: Unpacker): Promise<Attachments> {
  if (NOT_A_LOG.test(url.pathname)) return leftOut("not a log");
  const readFile = async (file: URL) => unpack("", await download(file, transport));
  if (kind !== "gist") return explained(readFile(url));

  const whole = await explained(readGist(url, transport, unpack));
  if (!whole.incomplete) return whole;
  const { files } = await explained(readFile(firstFileOf(url)));
  return files.length === 0 ? whole : { ...whole, files, unread: whole.unread.map((reason) => `/…${reason}`) };
}

export function leftOut(reason: string, incomplete = false): Attachments {
  return { ...unreadBecause("", reason), incomplete };
}

async function explained(reading: Promise<Unpacked>): Promise<Attachments> {
  try {
    return { ...(await reading), incomplete: false };
  } catch (error) {
    if (!(error instanceof Failure)) return leftOut("reading it failed", true);
    return leftOut(error.message, error instanceof Unavailable);
  }
}
