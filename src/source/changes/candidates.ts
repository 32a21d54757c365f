import type { Codebase } from "../codebase.js";
import { graphOf } from "../fixes/graph.js";
import { originalsNamedBy, titleOf } from "../fixes/messages.js";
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
  const { git } = range.codebase;
  const graph = await graphOf(git);
  const historyOf = async (hash: string) => {
    const commit = graph.commit(hash);
    if (commit) return graph.ancestorsOf([commit]);
    // The reporter can run a commit of a pull request, or a pre-release on a branch of its own.
    return new Set((await git.log({ to: [hash] })).flatMap((each) => graph.commit(each.hash) ?? []));
  };
  const had = await historyOf(range.after);
  const commits = [...(range.upTo ? await historyOf(range.upTo) : graph.commits)].filter((each) => !had.has(each));

  const candidates = new Map<Commit, Candidate>();
  for (const each of commits) {
    const commit = graph.landed(each);
    const candidate = candidates.get(commit) ?? { range, commit, title: titleOf(commit), body: "" };
    const said = each === commit ? each.body : `${each.subject}\n${each.body}`;
    if (candidate.body.length < LONGEST_BODY) candidate.body += `${said.slice(0, LONGEST_BODY)}\n`;
    candidates.set(commit, candidate);
  }
  // A backport's words would count twice, and so seem less rare.
  const all = [...candidates.values()];
  const titles = new Set(all.flatMap(({ commit, title }) => (graph.isOnMain(commit) ? title : [])));
  const isBackport = ({ commit, title }: Candidate) =>
    !graph.isOnMain(commit) &&
    (titles.has(title) ||
      originalsNamedBy(commit).pulls.some((pull) => candidates.has(graph.pull(pull) ?? commit) && graph.pull(pull)));
  return all.filter((candidate) => !isBackport(candidate));
}
