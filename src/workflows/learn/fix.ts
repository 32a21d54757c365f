import compare from "semver/functions/compare.js";
import valid from "semver/functions/valid.js";
import { sameName } from "../../common/names.js";
import { issueUrl } from "../../history/past-issue.js";
import type { ReleaseLine } from "../../matchers/release-line.js";
import { closingCommits } from "../../source/fixes/closing.js";
import { releaseNoteOf, summaryOf } from "../../source/fixes/description.js";
import { type Fix, findFix, fixNamedBy, linkToFix } from "../../source/fixes/fix.js";
import { modulesOf, releasesThrough } from "../../source/fixes/libraries.js";
import { isShipped } from "../../source/fixes/same-lines.js";
import type { Git } from "../../source/git.js";
import { type Claim, pullUrl } from "../../triage/thread/resolution.js";
import type { DraftInput } from "./facts.js";

/** What is known of the change that fixed an issue. */
export interface KnownFix {
  url?: string | undefined;
  releases?: string[] | undefined;
  title?: string | undefined;
  /** Its release note, or the start of its description. */
  summary?: string | undefined;
}

/** Words that stand between "fixed" and the project's own version. Any other may name a dependency. */
const BEFORE_OWN_RELEASE = new Set(
  `in with since of by and or to for from release releases version versions tag released upcoming next latest chart
  at also is as into`.split(/\s+/),
);

/** From the clone where there is one, since only that knows the backports; otherwise from the thread and the API. */
export async function knownFix(input: DraftInput, claims: Claim[], line: ReleaseLine): Promise<KnownFix> {
  const { thread } = input;
  const stated = claims.map((claim) => releasesOf(claim, line)).find((releases) => releases.length > 0);
  const git = await input.git?.(thread.repo);
  const closed = await input.closing(stated || git ? undefined : line.repo);
  const home = thread.url ?? (thread.repo && issueUrl(thread.repo, thread.number ?? 0));
  const claimed = claims.flatMap(({ pull }) => (pull && home ? [pullUrl(pull, home)] : []));
  const summary = summaryOf(closed?.description ?? "");

  const found = git && (await firstThatShips(candidatesIn(git, input, closed?.url, claimed)));
  if (!found) {
    const releases = stated ?? (closed?.release ? [closed.release] : undefined);
    // A pull request of its own that the clone lacks was not merged.
    const url =
      closed?.url ?? claimed.find((each) => !git || !sameName(fixNamedBy(each)?.repo ?? null, thread.repo ?? null));
    return { url, releases, title: closed?.title, summary };
  }
  const { fix, repo } = found;
  const libraries = input.knowledge.packs.find(({ source }) => sameName(source?.repository ?? "", line.repo ?? null))
    ?.source?.libraries;
  const modules = modulesOf(libraries ?? {}, repo ?? "");
  const isOwn = found.git === git && (!thread.repo || sameName(line.repo ?? null, thread.repo));
  const project = modules.length > 0 ? await input.git?.(line.repo) : undefined;
  const releases = isOwn ? fix.releases : project && (await releasesThrough(project, { git: found.git, modules }, fix));
  return {
    url: repo && home ? new URL(new URL(linkToFix(repo, fix)).pathname, home).href : undefined,
    releases: releases ? releases.first : stated,
    title: fix.title,
    summary:
      (await releaseNoteOf(found.git, fix)) ?? (found.isClosing ? summary : undefined) ?? summaryOf(fix.commit.body),
  };
}

interface Found {
  git: Git;
  repo: string | undefined;
  fix: Fix;
  /** It is what the API says closed the issue. */
  isClosing?: boolean;
}

/** The most certain first. */
async function* candidatesIn(
  git: Git,
  input: DraftInput,
  closing: string | undefined,
  claimed: string[],
): AsyncGenerator<Found> {
  const { repo, number, closedAt, declined } = input.thread;
  async function* linked(url: string): AsyncGenerator<Found> {
    const named = fixNamedBy(url);
    const clone = named && (await input.git?.(named.repo));
    const fix = clone && (await findFix(clone, named.ref));
    if (fix) yield { git: clone, repo: named.repo, fix, isClosing: url === closing };
  }
  if (closing) yield* linked(closing);
  for (const { hash } of await closingCommits(git, number, declined ? null : closedAt)) {
    const fix = await findFix(git, { commit: hash });
    if (fix) yield { git, repo, fix };
  }
  for (const url of claimed) yield* linked(url);
}

/** An issue is often closed by a follow-up that only adds a test or docs. */
async function firstThatShips(candidates: AsyncGenerator<Found>): Promise<Found | undefined> {
  let first: Found | undefined;
  for await (const found of candidates) {
    const { hash } = found.fix.commit;
    if ((await found.git.diffs([hash])).get(hash)?.some(({ path }) => isShipped(path))) return found;
    first ??= found;
  }
  return first;
}

function releasesOf({ releases }: Claim, { component, key }: ReleaseLine): string[] {
  const isOwn = (word: string) =>
    word === "" || BEFORE_OWN_RELEASE.has(word) || word.includes(component) || word === key;
  // "containerd 1.6.2 and 1.7.1" are both containerd's.
  const foreign = releases.findIndex(({ after }) => !isOwn(after));
  const own = releases.slice(0, foreign < 0 ? undefined : foreign).map(({ version }) => version);
  return [...new Set(own.filter((version) => valid(version)))].sort(compare);
}
