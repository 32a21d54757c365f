import { z } from "zod";
import { Failure } from "../../common/errors.js";
import { download, type Transport, Unavailable } from "./download.js";
import { LIMITS, TOO_LARGE } from "./limits.js";
import { gistIdOf } from "./links.js";
import { together, type Unpacked, type Unpacker, unreadBecause } from "./unpack.js";

const fileSchema = z.object({
  size: z.number().default(0),
  content: z.string().nullish(),
  truncated: z.boolean().default(false),
  raw_url: z.url(),
});
const gistSchema = z.object({ files: z.record(z.string(), fileSchema) });

/** Anonymously: GitHub refuses an App's token here. Files are named `/name`, to follow the link's own name. */
export async function readGist(page: URL, transport: Transport, unpack: Unpacker): Promise<Unpacked> {
  const listing = await download(new URL(`https://api.github.com/gists/${gistIdOf(page)}`), transport);
  const parts: Unpacked[] = [];
  const files = Object.entries(parseListing(listing));
  let bytesLeft: number = LIMITS.bytes;
  for (const [path, { size, content, truncated, raw_url }] of files.slice(0, LIMITS.members)) {
    const name = `/${path}`;
    try {
      if (size > bytesLeft) throw new Failure(TOO_LARGE);
      bytesLeft -= size;
      if (content && !truncated) parts.push({ files: [{ name, text: content }], unread: [] });
      else if (size > 0 || truncated) parts.push(await unpack(name, await download(new URL(raw_url), transport)));
    } catch (error) {
      if (!(error instanceof Failure) || error instanceof Unavailable) throw error;
      parts.push(unreadBecause(name, error.message));
    }
  }
  if (files.length > LIMITS.members) parts.push(unreadBecause("/…", `more than ${LIMITS.members} files`));
  return together(parts);
}

/** The API allows 60 anonymous calls an hour. This address is outside that quota, but gives only the first file. */
export function firstFileOf(page: URL): URL {
  return new URL(`https://gist.githubusercontent.com${page.pathname}/raw`);
}

function parseListing(bytes: Uint8Array): z.output<typeof gistSchema>["files"] {
  try {
    return gistSchema.parse(JSON.parse(new TextDecoder().decode(bytes))).files;
  } catch {
    throw new Unavailable("the download failed");
  }
}
