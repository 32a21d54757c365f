import { minorOf } from "../matchers/ranges.js";
import type { Version } from "../matchers/types.js";
import type { Report } from "../report/types.js";
import type { Git } from "./git.js";

/** What a reporter runs. */
export interface Revision {
  /** A tag's name, or the start of a commit's hash. */
  ref: string;
  commit: string;
  /** The report gives no version that the clone has. */
  assumed: boolean;
}

const HASH = /(?<![\w.])g?((?=[a-f]*\d)[0-9a-f]{7,40})\b/i;
const SHORT_HASH = 9;
/** What Go programs that follow Kubernetes log as they start. */
const BUILD_FIELDS = ["gitCommit", "gitVersion"];

/** By its commit, else its tag, else for a bare `1.2` that line's newest release at the time. */
export async function revisionOf(git: Git, version: Version | undefined, at = Infinity): Promise<Revision | undefined> {
  const hash = version && hashIn(version);
  const number = version?.version;
  // The release that a commit is counted from is not that commit.
  const names = hash && version.source === "commit" ? [hash] : [hash, number && `v${number}`, number];
  const stated = await firstKnown(git, names);
  if (stated || !number) return stated;
  const line = (await git.releases()).filter((release) => minorOf(release.version) === minorOf(number));
  const release = line.findLast(({ date }) => date <= at);
  return release && { ref: release.tag, commit: release.commit, assumed: number !== minorOf(number) };
}

export function hashIn({ raw }: Version): string | undefined {
  return HASH.exec(raw)?.[1];
}

export function loggedRevision(git: Git, { posts }: Report): Promise<Revision | undefined> {
  const records = posts.flatMap((post) => post.records);
  const names = BUILD_FIELDS.map((name) => records.findLast(({ fields }) => fields[name])?.fields[name]);
  return firstKnown(git, names);
}

/** The highest release at the time, or the default branch of a project that had none. */
export async function newestRevision(git: Git, at = Infinity): Promise<Revision | undefined> {
  const release = (await git.releases()).findLast(({ date }) => date <= at);
  return release ? { ref: release.tag, commit: release.commit, assumed: true } : headRevision(git, at);
}

export async function headRevision(git: Git, at = Infinity): Promise<Revision | undefined> {
  const head = await git.asOf(at).head();
  return head && { ref: head.hash.slice(0, SHORT_HASH), commit: head.hash, assumed: true };
}

async function firstKnown(git: Git, names: (string | null | undefined)[]): Promise<Revision | undefined> {
  for (const name of names) {
    const commit = name && (await git.resolve(name))?.hash;
    if (!commit) continue;
    const tag = (await git.releases()).findLast((release) => release.commit === commit)?.tag;
    const isHash = commit.startsWith(name.toLowerCase());
    return { ref: isHash ? (tag ?? commit.slice(0, SHORT_HASH)) : name, commit, assumed: false };
  }
  return undefined;
}
