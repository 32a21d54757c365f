import { SECOND } from "../../common/time.js";
import type { Commit, Git } from "../git.js";
import { type CommitGraph, graphOf } from "./graph.js";

/** GitHub closes an issue within seconds of merging its fix. A wider window takes in other merges. */
const CLOSED_WITHIN = 10 * SECOND;
const CLOSES = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:issue )?#(\d{1,9})\b/gi;

interface Closers {
  /** Newest first, as are the others. */
  onMain: Commit[];
  /** Those that say that they close it. */
  byIssue: Map<number, Commit[]>;
}

/** A backtest asks about every closed issue. */
const known = new WeakMap<CommitGraph, Closers>();

/** The changes on the default branch that may have closed an issue: by their message, and then by their time. */
export async function closingCommits(git: Git, number: number | undefined, closedAt: number | null): Promise<Commit[]> {
  const graph = await graphOf(git);
  const { onMain, byIssue } = closersIn(graph);
  const saying = (number && byIssue.get(number)) || [];
  // A merge queue lands several within seconds, and each closes its issue before the next lands.
  const last = closedAt ? onMain.find(({ date }) => date <= closedAt) : undefined;
  const justBefore = closedAt && last && closedAt - last.date <= CLOSED_WITHIN ? [last] : [];
  return [...new Set([...saying, ...justBefore].map((commit) => graph.landed(commit)))];
}

function closersIn(graph: CommitGraph): Closers {
  const cached = known.get(graph);
  if (cached) return cached;
  const onMain = graph.commits.filter((commit) => graph.isOnMain(commit)).reverse();
  const byIssue = new Map<number, Commit[]>();
  for (const commit of onMain) {
    for (const [, number] of `${commit.subject}\n${commit.body}`.matchAll(CLOSES)) {
      byIssue.set(Number(number), [...(byIssue.get(Number(number)) ?? []), commit]);
    }
  }
  known.set(graph, { onMain, byIssue });
  return { onMain, byIssue };
}
