import compare from "semver/functions/compare.js";
import valid from "semver/functions/valid.js";
import { sameName } from "../../common/names.js";
import type { ResolvedIssue } from "../../history/archive.js";
import { issueUrl } from "../../history/past-issue.js";
import type { ReleaseLine } from "../../matchers/release-line.js";
import { type Codebase, type ProjectCode, projectCodeOf } from "../../source/codebase.js";
import { closingCommits } from "../../source/fixes/closing.js";
import { releaseNoteOf, summaryOf } from "../../source/fixes/description.js";
import { type Fix, findFix, fixNamedBy, linkToFix } from "../../source/fixes/fix.js";
import { releasesThrough } from "../../source/fixes/libraries.js";
import { isShipped } from "../../source/paths.js";
import { type Claim, pullUrl } from "../../triage/thread/resolution.js";
import type { DraftInput } from "./facts.js";
import type { FaultySource } from "./narrow.js";

/** What is known of the change that fixed an issue. */
export interface KnownFix {
  url?: string | undefined;
  releases?: string[] | undefined;
  title?: string | undefined;
  /** Its release note, or the start of its description. */
  summary?: string | undefined;
  source?: FaultySource | undefined;
}

/** Words that stand between "fixed" and the project's own version. Any other may name a dependency. */
const BEFORE_OWN_RELEASE = new Set(
  `in with since of by and or to for from release releases version versions tag released upcoming next latest chart
  at also is as into`.split(/\s+/),
);

/** From the clone where there is one, since only that knows the backports; otherwise from the thread and the API. */
export async function knownFix(input: DraftInput, claims: Claim[], line: ReleaseLine): Promise<KnownFix> {
  const { thread, diagnosis, knowledge, git } = input;
  // A repository that only uses a pack's project has fixes and releases of its own.
  const hasClone = git && (await git(thread.repo));
  const code = hasClone && (await projectCodeOf(thread.repo, diagnosis, knowledge, git));
  const stated = claims.map((claim) => releasesOf(claim, line)).find((releases) => releases.length > 0);
  const closed = await input.closing(stated ? undefined : line.repo);
  const home = thread.url ?? (thread.repo && issueUrl(thread.repo, thread.number ?? 0));
  const claimed = claims.flatMap(({ pull }) => (pull && home ? [pullUrl(pull, home)] : []));
  const summary = summaryOf(closed?.description ?? "");

  const found = code && (await firstThatShips(candidatesIn(code, thread, closed?.url, claimed)));
  const isOwn = found?.codebase === code?.own;
  const commit = (isOwn && found?.fix.commit.parents[0]) || (await code?.own.git.head())?.hash;
  const source = code && commit ? { git: code.own.git, commit } : undefined;
  if (!found) {
    // The clone may be older than the fix.
    const url = closed?.url ?? claimed[0];
    return {
      url,
      releases: stated ?? (closed?.release ? [closed.release] : undefined),
      title: closed?.title,
      summary,
      source,
    };
  }
  const { fix, codebase, url } = found;
  const releases = isOwn ? fix.releases : await releasesThrough(code.own.git, codebase, fix);
  const described = (url && url === closed?.url && summary) || summaryOf(fix.commit.body);
  return {
    url: codebase.repo && new URL(new URL(linkToFix(codebase.repo, fix)).pathname, home ?? "https://github.com").href,
    releases: line.component === code.component ? releases.first : stated,
    title: fix.title,
    summary: (await releaseNoteOf(codebase.git, fix)) ?? described,
    source,
  };
}

interface Found {
  codebase: Codebase;
  fix: Fix;
  /** The link that led to it. */
  url?: string;
}

/** The most certain first. */
async function* candidatesIn(
  code: ProjectCode,
  { number, closedAt, declined }: ResolvedIssue,
  closing: string | undefined,
  claimed: string[],
): AsyncGenerator<Found> {
  async function* linked(url: string): AsyncGenerator<Found> {
    const [codebase, ref] = [codebaseOf(url, code), fixNamedBy(url)?.ref];
    const fix = codebase && ref && (await findFix(codebase.git, ref));
    if (fix) yield { codebase, fix, url };
  }
  if (closing) yield* linked(closing);
  for (const { hash } of await closingCommits(code.own.git, number, declined ? null : closedAt)) {
    const fix = await findFix(code.own.git, { commit: hash });
    if (fix) yield { codebase: code.own, fix };
  }
  for (const url of claimed) yield* linked(url);
}

function codebaseOf(url: string, { own, libraries }: ProjectCode): Codebase | undefined {
  return [own, ...libraries].find(({ repo = "" }) => sameName(repo, fixNamedBy(url)?.repo ?? null));
}

/** An issue is often closed by a follow-up that only adds a test or docs. */
async function firstThatShips(candidates: AsyncGenerator<Found>): Promise<Found | undefined> {
  let first: Found | undefined;
  for await (const found of candidates) {
    const { hash } = found.fix.commit;
    if ((await found.codebase.git.diffs([hash])).get(hash)?.some(({ path }) => isShipped(path))) return found;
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
