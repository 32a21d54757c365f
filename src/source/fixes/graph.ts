import { LRUCache } from "lru-cache";
import type { Branch, Commit, Git, Release } from "../git.js";
import { isMergeOfPull, pullOf, titleKey } from "./messages.js";

/** Such as `release-2.29`, `release/v1.0.x`, `stable-3.1` and `1.2.x`. */
const RELEASE_BRANCH = /^(?:(?:releases?|stable|maint|support)[-/_])?v?\d+\.(?:\d+|x)(?:\.x)?(?:-stable)?$/;

/** A pull request's number, or a commit's hash. */
export type FixRef = { pull: number } | { commit: string };

/** The commits of the default branch, the release branches and the releases, in memory. */
export class CommitGraph {
  /** Oldest first. */
  readonly commits: Commit[];
  readonly releases: Release[];
  readonly branches: Branch[];
  private readonly indexes: Map<string, number>;
  private readonly parents: number[][];
  private readonly onMain = new Set<Commit>();
  private readonly merges = new Map<Commit, Commit>();
  private readonly titles = new Map<string, number>();
  private readonly pulls = new Map<number | undefined, Commit>();

  constructor(newestFirst: Commit[], head: string | undefined, releases: Release[], branches: Branch[]) {
    this.commits = newestFirst.toReversed();
    this.releases = releases;
    this.branches = branches;
    this.indexes = new Map(this.commits.map(({ hash }, index) => [hash, index]));
    this.parents = this.commits.map(({ parents }) => parents.flatMap((hash) => this.indexes.get(hash) ?? []));
    const seen = new Set<Commit>();
    this.follow(head, seen);
    for (const commit of seen) this.onMain.add(commit);
    for (const { commit } of [...releases, ...branches]) this.follow(commit, seen);
    const offMain = this.commits.filter((commit) => !this.onMain.has(commit));
    // A backport that was pushed without a pull request keeps its original's number.
    for (const commit of [...offMain, ...[...this.onMain].reverse()]) this.pulls.set(pullOf(commit), commit);
    for (const commit of this.onMain) {
      const title = this.merges.has(commit) ? "" : titleKey(commit);
      this.titles.set(title, (this.titles.get(title) ?? 0) + 1);
    }
  }

  /** By its hash, whole or not. */
  commit(hash: string): Commit | undefined {
    if (hash.length < 40) return hash.length < 7 ? undefined : this.commits.find((each) => each.hash.startsWith(hash));
    return this.commits[this.indexes.get(hash) ?? -1];
  }

  pull(number: number): Commit | undefined {
    return this.pulls.get(number);
  }

  /** The commit by which a pull request, or a commit that may be inside one, landed. */
  change(ref: FixRef): Commit | undefined {
    const commit = "pull" in ref ? this.pull(ref.pull) : this.commit(ref.commit.toLowerCase());
    return commit && this.landed(commit);
  }

  isOnMain(commit: Commit): boolean {
    return this.onMain.has(commit);
  }

  /** The merge of the pull request that a commit came in, or else the commit. */
  landed(commit: Commit): Commit {
    return this.merges.get(commit) ?? commit;
  }

  /** A title that recurs, such as "Update checksums", or a very short one, doesn't tell changes apart. */
  hasOwnTitle(commit: Commit): boolean {
    const title = titleKey(commit);
    return title.split(" ").length >= 3 && (this.titles.get(title) ?? 0) <= Number(this.isOnMain(commit));
  }

  ancestorsOf(commits: Commit[]): Set<Commit> {
    const ancestors = new Set(commits);
    for (const { parents } of ancestors) {
      for (const parent of parents.flatMap((hash) => this.commit(hash) ?? [])) ancestors.add(parent);
    }
    return ancestors;
  }

  /** Tells, of a commit's hash, which of `marked` is the newest in its history. */
  newestAmong(marked: Commit[]): (hash: string) => Commit | undefined {
    const newest = new Int32Array(this.commits.length).fill(-1);
    const starts = marked.flatMap(({ hash }) => this.indexes.get(hash) ?? []);
    for (const index of starts) newest[index] = index;
    for (let index = Math.min(...starts); index < newest.length; index++) {
      for (const parent of this.parents[index] ?? [])
        newest[index] = Math.max(newest[index] ?? -1, newest[parent] ?? -1);
    }
    return (hash) => this.commits[newest[this.indexes.get(hash) ?? -1] ?? -1];
  }

  /** Goes up a branch by first parents, and notes what each merge brought in. */
  private follow(tip: string | undefined, seen: Set<Commit>): void {
    const line: Commit[] = [];
    for (let next = this.commit(tip ?? ""); next && !seen.has(next); next = this.commit(next.parents[0] ?? "")) {
      line.push(next);
    }
    for (const commit of line.reverse()) {
      seen.add(commit);
      const waiting = commit.parents.slice(1);
      for (const hash of waiting) {
        const merged = this.commit(hash);
        if (!merged || seen.has(merged)) continue;
        seen.add(merged);
        if (isMergeOfPull(commit)) this.merges.set(merged, commit);
        waiting.push(...merged.parents);
      }
    }
  }
}

/** Few, since each holds every commit's message. A project and its libraries fit. */
const graphs = new LRUCache<Git, CommitGraph>({
  max: 3,
  ignoreFetchAbort: true,
  async fetchMethod(git) {
    const [head, releases, all] = await Promise.all([git.head(), git.releases(), git.branches()]);
    const branches = all.filter(({ name }) => RELEASE_BRANCH.test(name));
    const to = [...(head ? [head.hash] : []), ...[...releases, ...branches].map(({ commit }) => commit)];
    return new CommitGraph(await git.log({ to }), head?.hash, releases, branches);
  },
});

export function graphOf(git: Git): Promise<CommitGraph> {
  return graphs.forceFetch(git);
}
