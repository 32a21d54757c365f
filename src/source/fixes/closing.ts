import { SECOND } from "../../common/time.js";
import type { Commit, Git } from "../git.js";
import { graphOf } from "./graph.js";

/** GitHub closes an issue within seconds of merging its fix. A wider window takes in other merges. */
const CLOSED_WITHIN = 10 * SECOND;

/** The changes on the default branch that may have closed an issue: by their message, and then by their time. */
export async function closingCommits(git: Git, number: number | undefined, closedAt: number | null): Promise<Commit[]> {
  const graph = await graphOf(git);
  const onMain = graph.commits.filter((commit) => graph.isOnMain(commit)).reverse();
  const closes = new RegExp(String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:issue )?#${number}\b`, "i");
  const saying = onMain.filter(({ subject, body }) => closes.test(`${subject}\n${body}`));
  // A merge queue lands several within seconds, and each closes its issue before the next lands.
  const last = closedAt ? onMain.find(({ date }) => date <= closedAt) : undefined;
  const justBefore = closedAt && last && closedAt - last.date <= CLOSED_WITHIN ? [last] : [];
  return [...new Set([...saying, ...justBefore].map((commit) => graph.landed(commit)))];
}
