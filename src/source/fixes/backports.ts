import { DAY } from "../../common/time.js";
import type { Commit, Git } from "../git.js";
import type { CommitGraph } from "./graph.js";
import { originalsNamedBy, pullOf, reverts, titleKey } from "./messages.js";
import { repeatedBy, repeating } from "./same-lines.js";

/** A backport is sometimes merged before its original. */
const EARLY = 30 * DAY;
/** How far back an original is looked for by its lines. */
const LATE = 180 * DAY;

/** The change on the default branch that a commit repeats, or else the commit. */
export async function originalOf(git: Git, graph: CommitGraph, commit: Commit): Promise<Commit> {
  if (graph.isOnMain(commit)) return commit;
  const { pulls, hashes } = originalsNamedBy(commit);
  // What it already has, it can only follow up or revert.
  const inHistory = graph.ancestorsOf([commit]);
  const named = [
    ...[...pulls, pullOf(commit) ?? 0].map((number) => graph.pull(number)),
    ...hashes.map((hash) => graph.commit(hash)),
  ].find((each) => each && graph.isOnMain(each) && !inHistory.has(each));
  if (named) return graph.landed(named);

  const near = graph.commits.filter(
    (each) =>
      each.date > commit.date - LATE &&
      each.date < commit.date + EARLY &&
      graph.isOnMain(each) &&
      graph.landed(each) === each &&
      !inHistory.has(each),
  );
  const title = titleKey(commit);
  const namesake = near.find((each) => titleKey(each) === title && graph.hasOwnTitle(each));
  return namesake ?? (await repeatedBy(git, commit, near)).at(-1) ?? commit;
}

/** The commits that repeat a change on other branches or after a revert, and those that revert any of them. */
export async function copiesOf(
  git: Git,
  graph: CommitGraph,
  original: Commit,
): Promise<{ copies: Commit[]; undoing: Commit[] }> {
  const later = graph.commits.filter((each) => each.date > original.date - EARLY && graph.landed(each) === each);
  const undoingAny = (commits: Commit[]) => {
    const newest = graph.newestAmong(commits);
    return later.filter((each) => {
      const last = newest(each.hash);
      return last && !commits.includes(each) && (reverts(each, last) || reverts(each, original));
    });
  };
  /** Those that could bring the change to a history that lacks it. */
  const lacking = (copies: Commit[]) => {
    const undoing = undoingAny([original, ...copies]);
    const newest = graph.newestAmong([original, ...copies, ...undoing]);
    return later.filter((each) => {
      const last = newest(each.hash);
      return last ? last !== each && undoing.includes(last) : !graph.isOnMain(each) || !graph.isOnMain(original);
    });
  };

  const named = lacking([]).filter((each) => saysItRepeats(graph, each, original));
  const found = [...named, ...(await repeating(git, original, lacking(named)))];
  const undoing = undoingAny([original, ...found]);
  const newest = graph.newestAmong([original, ...found, ...undoing]);
  const isFirst = ({ parents: [parent = ""] }: Commit) => !found.some((each) => each === newest(parent));
  return { copies: found.filter(isFirst), undoing };
}

function saysItRepeats(graph: CommitGraph, commit: Commit, original: Commit): boolean {
  if (reverts(commit, original)) return false;
  const { pulls, hashes } = originalsNamedBy(commit);
  const pull = pullOf(original);
  if (pull && [pullOf(commit), ...pulls].includes(pull)) return true;
  if (hashes.flatMap((hash) => graph.commit(hash) ?? []).some((each) => graph.landed(each) === original)) return true;
  return (
    pulls.every((other) => !graph.pull(other)) && titleKey(commit) === titleKey(original) && graph.hasOwnTitle(original)
  );
}
