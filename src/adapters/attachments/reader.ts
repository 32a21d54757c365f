import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import pTimeout from "p-timeout";
import type { Attachments } from "../../advice/repository.js";
import type { RepoRef } from "../../common/references.js";
import { GITHUB_API_URL } from "../../common/references.js";
import { HOUR } from "../../common/time.js";
import type { IssueText } from "../../report/types.js";
import type { Transport } from "./download.js";
import { LIMITS } from "./limits.js";
import { findLinks, identityOf, type Link } from "./links.js";
import { leftOut, readLink } from "./read-link.js";
import { together, type Unpacked, type Unpacker, unreadBecause } from "./unpack.js";
import { unpackIsolated } from "./unpack-isolated.js";

/** Never rejects: what can't be read is listed as unread. */
export type AttachmentReader = (repo: RepoRef, text: IssueText) => Promise<Attachments>;

export interface ReaderOptions {
  /** GitHub's API. For any but github.com's, nothing is fetched. */
  apiUrl?: string | undefined;
  transport?: Transport;
  unpack?: Unpacker;
}

/** An attachment never changes, but a gist can, and a repository can become public. */
const KEPT_MS = { attachment: 24 * HOUR, changeable: HOUR, failure: 30_000 };
const CACHED_CHARACTERS = 32_000_000;
const AT_ONCE = 4;
const MAX_WAITING = 40;

export function createAttachmentReader(options: ReaderOptions = {}): AttachmentReader {
  const { apiUrl, transport = fetch, unpack = unpackIsolated } = options;
  // An Enterprise Server's files need a signed-in browser, and its network often may not reach github.com.
  const offline = URL.parse(apiUrl || GITHUB_API_URL)?.origin !== GITHUB_API_URL;
  const inTurn = pLimit(AT_ONCE);

  const cache = new LRUCache<string, Attachments, Link>({
    max: 2_000,
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: ({ files }) => files.reduce((size, { text }) => size + text.length, 1),
    ttl: KEPT_MS.attachment,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context: link, options: entry }) {
      const read = await inTurn(() => readLink(link, transport, unpack));
      if (read.incomplete) entry.ttl = KEPT_MS.failure;
      else if (read.files.length === 0 || link.url.hostname.startsWith("gist.")) entry.ttl = KEPT_MS.changeable;
      return read;
    },
  });

  async function readCached(repository: string, link: Link): Promise<Attachments> {
    if (offline) return leftOut("files are fetched only for repositories on github.com");
    const key = `${repository} ${identityOf(link)}`;
    const busy = leftOut("not ready in time", true);
    if (!cache.has(key) && inTurn.pendingCount >= MAX_WAITING) return busy;
    // A file that misses the deadline is still read, so that the next look finds it.
    return pTimeout(cache.forceFetch(key, { context: link }), { milliseconds: LIMITS.waitMs }).catch(() => busy);
  }

  return async ({ owner, repo }, text) => {
    const links = findLinks(text);
    const chosen = choose(links);
    const repository = `${owner}/${repo}`.toLowerCase();
    const parts = await Promise.all(chosen.map(async (link) => named(link, await readCached(repository, link))));
    const skipped = links.length - chosen.length;
    const rest = skipped > 0 ? [unreadBecause(`${skipped} more`, "too many links")] : [];
    return { ...withinSize(together([...parts, ...rest])), incomplete: parts.some((part) => part.incomplete) };
  };
}

/** Text before images, and of each the latest, which are the ones that were asked for. */
function choose(links: Link[]): Link[] {
  const images = links.filter((link) => link.kind === "image").slice(-LIMITS.screenshots);
  const texts = links.filter((link) => link.kind !== "image");
  const chosen = new Set([...images, ...texts].slice(-LIMITS.links));
  return links.filter((link) => chosen.has(link));
}

function named({ name, comment }: Link, { files, unread, incomplete }: Attachments): Attachments {
  return {
    files: files.map((file) => ({ ...file, name: name + file.name, comment })),
    unread: unread.map((item) => name + item),
    incomplete,
  };
}

function withinSize({ files, unread }: Unpacked): Unpacked {
  let left: number = LIMITS.bytes;
  const parts = files.map((file) => {
    if (file.text.length > left) return unreadBecause(file.name, "too much text in all");
    left -= file.text.length;
    return { files: [file], unread: [] };
  });
  return together([{ files: [], unread }, ...parts]);
}
