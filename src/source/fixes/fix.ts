import compare from "semver/functions/compare.js";
import { minorOf } from "../../matchers/ranges.js";
import type { Commit, Git, Release } from "../git.js";
import { copiesOf, originalOf } from "./backports.js";
import { type FixRef, graphOf } from "./graph.js";
import { pullOf, titleOf } from "./messages.js";

export interface FixReleases {
  /** As in an entry's `fixed`: the first on each release line, up to the line from which every release has the fix. */
  first: string[];
  /** Every release that has it, lowest first. */
  all: string[];
}

/** A change together with its backports. */
export interface Fix {
  commit: Commit;
  /** False for a change that was made only on release branches. */
  isOnMain: boolean;
  pull: number | undefined;
  title: string;
  backports: Commit[];
  releases: FixReleases;
  /** Backports that are on a release branch, and in no release yet. */
  untagged: { branch: string; commit: Commit }[];
  /** Whether the commit with this full hash has the fix, and has not reverted it. */
  isIn(hash: string): boolean;
}

/** By the change itself or by any backport of it. Undefined if neither the default branch nor a release has it. */
export async function findFix(git: Git, ref: FixRef): Promise<Fix | undefined> {
  const graph = await graphOf(git);
  const named = graph.change(ref);
  if (!named) return undefined;
  const commit = await originalOf(git, graph, named);
  const { copies, undoing } = await copiesOf(git, graph, commit);
  const newest = graph.newestAmong([commit, ...copies, ...undoing]);
  const carriers = new Set<Commit | undefined>([commit, ...copies]);
  const isIn = (hash: string) => carriers.has(newest(hash));

  const released = new Set(graph.releases.map((release) => newest(release.commit)));
  const untagged = graph.branches.flatMap(({ name, commit: tip }) => {
    const copy = newest(tip);
    return copy && isIn(tip) && !released.has(copy) && !graph.isOnMain(copy) ? [{ branch: name, commit: copy }] : [];
  });
  return {
    commit,
    isOnMain: graph.isOnMain(commit),
    pull: pullOf(commit),
    title: titleOf(commit),
    backports: copies.filter((copy) => !graph.isOnMain(copy)),
    releases: releasesWhere(graph.releases, (release) => isIn(release.commit)),
    // A checkout has a branch both as its own and as its remote's.
    untagged: [...new Map(untagged.map((each) => [each.branch, each])).values()],
    isIn,
  };
}

export function releasesWhere(releases: Release[], hasFix: (release: Release) => boolean): FixReleases {
  const all = releases.filter(hasFix).map(({ version }) => version);
  const lastWithout = releases.findLast(({ version }) => !all.includes(version))?.version ?? "0.0.0";
  const lines = firstOnEachLine(releases.map(({ version }) => version));
  const lastNeeded = lines.find((version) => compare(version, lastWithout) > 0);
  return { all, first: firstOnEachLine(all).filter((version) => !lastNeeded || compare(version, lastNeeded) <= 0) };
}

/** Of versions in ascending order. */
export function firstOnEachLine(versions: string[]): string[] {
  return versions.filter((version, index) => minorOf(version) !== minorOf(versions[index - 1] ?? ""));
}

export function linkToFix(repo: string, { pull, commit }: Pick<Fix, "pull" | "commit">): string {
  return `https://github.com/${repo}/${pull ? `pull/${pull}` : `commit/${commit.hash}`}`;
}

/** The pull request or commit that a link to GitHub names. */
export function fixNamedBy(link: string): { repo: string; ref: FixRef } | undefined {
  const [, repo, pull, commit] =
    /^https?:\/\/[^/]+\/([\w.-]+\/[\w.-]+)\/(?:pull\/(\d+)|commit\/([0-9a-f]{7,64}))(?:[/?#.]|$)/i.exec(link) ?? [];
  return repo ? { repo, ref: commit ? { commit } : { pull: Number(pull) } } : undefined;
}
