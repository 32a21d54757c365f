import { type IssueFilter, listIssues } from "../../adapters/github/thread.js";
import { hashOf } from "../../common/hash.js";
import type { RepoRef } from "../../common/references.js";
import { DAY } from "../../common/time.js";
import type { RepoConfig } from "../../settings/config.js";
import type { Policy } from "../../settings/policies.js";
import { mayBeDueAfter, NEVER } from "../../triage/stale/scope.js";
import { whyLeftAlone, whyUntouchable } from "../../triage/thread/state.js";
import type { Issue } from "../../triage/thread/thread.js";
import type { Context } from "../context.js";

/** What reading an issue showed. It holds as long as the revision does. */
export interface Check {
  /** A hash of the issue as it is listed, and of the settings. */
  revision: string;
  /** In milliseconds since the epoch; infinite for an issue that is spared. */
  dueAfter: number;
}

/** Lets a sweep go on from where earlier ones got. */
export interface SweepMemory {
  /** By number. Forgets all other issues. */
  recall(numbers: number[]): Promise<ReadonlyMap<number, Check>>;
  remember(number: number, check: Check): Promise<void>;
}

export interface Candidate extends Check {
  issue: Issue;
  /** It has been read as it is now, so it has nothing to undo. */
  isChecked: boolean;
}

/** A reply to a closed issue is looked for this long. An event finds it at any time. */
const REPLIES_SINCE = 30 * DAY;
const SHARES = 14;

/** The issues that a policy may act on, now or later. The longest idle come first. */
export async function listCandidates(
  repo: RepoRef,
  { config, policies }: { config: RepoConfig; policies: Policy[] },
  context: Context,
  memory: SweepMemory | undefined,
): Promise<Candidate[]> {
  const listed = (await listOpenAndClosed(repo, policies, context))
    .filter((issue) => !whyUntouchable(issue) && !whyLeftAlone(issue, config))
    .map((issue) => ({ issue, dueAfter: Math.min(...policies.map((policy) => mayBeDueAfter(policy, issue))) }))
    .filter(({ dueAfter }) => dueAfter < NEVER)
    .sort((a, b) => a.issue.updatedAt - b.issue.updatedAt || a.issue.number - b.issue.number);

  const checks = await memory?.recall(listed.map(({ issue }) => issue.number));
  const settings = hashOf(JSON.stringify(config.settings));
  return listed.map(({ issue, dueAfter }) => {
    const revision = hashOf(settings + JSON.stringify(issue));
    const check = checks?.get(issue.number);
    const isChecked = check?.revision === revision;
    return { issue, revision, isChecked, dueAfter: isChecked ? Math.max(dueAfter, check.dueAfter) : dueAfter };
  });
}

/**
 * The order for a sweep that can neither read all candidates nor remember any. The date picks a fourteenth of them to
 * go first, so that daily sweeps reach each in two weeks. The time picks where to start, so that no two sweeps are alike.
 */
export function inTurns(candidates: Candidate[], now: number): [todays: Candidate[], others: Candidate[]] {
  const all = rotated(candidates, now);
  const isTodays = ({ issue }: Candidate) => issue.number % SHARES === Math.floor(now / DAY) % SHARES;
  return [all.filter(isTodays), all.filter((candidate) => !isTodays(candidate))];
}

/** Starts at a place that the time picks, so that runs which are cut short don't all miss the same ones. */
export function rotated<Item>(items: Item[], now: number): Item[] {
  const start = Number.parseInt(hashOf(String(now)).slice(0, 8), 16) % items.length;
  return [...items.slice(start), ...items.slice(0, start)];
}

async function listOpenAndClosed(repo: RepoRef, policies: Policy[], { github, now }: Context): Promise<Issue[]> {
  const since = new Date(now().getTime() - REPLIES_SINCE).toISOString();
  const closed = [...new Set(policies.map(({ label }) => label))].map(
    (label): IssueFilter => ({ state: "closed", since, ...(label && { labels: label }) }),
  );
  const issues = new Map<number, Issue>();
  for (const filter of [{ state: "open" } as const, ...closed]) {
    for (const issue of await listIssues(github, repo, filter)) issues.set(issue.number, issue);
  }
  return [...issues.values()];
}
