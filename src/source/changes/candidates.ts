import type { Codebase } from "../codebase.js";
import { type CommitGraph, graphOf } from "../fixes/graph.js";
import { titleKey, titleOf } from "../fixes/messages.js";
import type { Commit } from "../git.js";

/** Commits of one codebase, by their full hashes. */
export interface Range {
  codebase: Codebase;
  /** What this already has is left out. */
  after: string;
  /** Without this, everything since. */
  upTo: string | undefined;
}

/** A squashed or merged pull request, or a commit that was pushed without one. */
export interface Candidate {
  range: Range;
  commit: Commit;
  /** Its title, and what its commits say. */
  title: string;
  body: string;
}

/** Of a longer message, the rest is a changelog or a list of squashed commits. */
const LONGEST_BODY = 1500;

export async function candidatesIn(range: Range): Promise<Candidate[]> {
  const graph = await graphOf(range.codebase.git);
  const had = await historyOf(range.after, range, graph);
  const commits = range.upTo
    ? [...(await historyOf(range.upTo, range, graph))]
    : reachableByUpgrade(range.after, graph);

  const candidates = new Map<Commit, Candidate>();
  for (const each of commits.filter((commit) => !had.has(commit))) {
    const commit = graph.landed(each);
    const candidate = candidates.get(commit) ?? { range, commit, title: titleOf(commit), body: "" };
    const said = each === commit ? each.body : `${each.subject}\n${each.body}`;
    candidate.body = `${candidate.body}\n${said}`.slice(0, LONGEST_BODY);
    candidates.set(commit, candidate);
  }
  // A backport's words would count twice, and so seem less rare.
  const titles = new Set([...candidates.keys()].filter((commit) => graph.isOnMain(commit)).map(titleKey));
  return [...candidates.values()].filter(({ commit }) => graph.isOnMain(commit) || !titles.has(titleKey(commit)));
}

async function historyOf(hash: string, { codebase }: Range, graph: CommitGraph): Promise<Set<Commit>> {
  const commit = graph.commit(hash);
  if (commit) return graph.ancestorsOf([commit]);
  // The reporter can run a commit of a pull request, or a pre-release on a branch of its own.
  return new Set((await codebase.git.log({ to: [hash] })).flatMap((each) => graph.commit(each.hash) ?? []));
}

/** What an upgrade can bring: the default branch, and the release branches that go on from a commit. */
function reachableByUpgrade(hash: string, graph: CommitGraph): Commit[] {
  const start = graph.commit(hash);
  const continues = start && graph.newestAmong([start]);
  return graph.commits.filter((commit) => graph.isOnMain(commit) || continues?.(commit.hash));
}
