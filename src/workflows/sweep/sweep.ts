import { classify } from "../../adapters/github/errors.js";
import { type IssueFilter, listIssues } from "../../adapters/github/thread.js";
import { Failure, messageOf } from "../../common/errors.js";
import { includesName } from "../../common/names.js";
import type { IssueRef, RepoRef } from "../../common/references.js";
import { DAY } from "../../common/time.js";
import { type Policy, policiesOf } from "../../settings/policies.js";
import { mayBeDue } from "../../triage/stale/scope.js";
import type { StaleAction } from "../../triage/stale/steps.js";
import { whyLeftAlone, whyUntouchable } from "../../triage/thread/state.js";
import type { Issue } from "../../triage/thread/thread.js";
import type { Context } from "../context.js";
import { reconcile } from "../reconcile/reconcile.js";

export interface SweepAction {
  number: number;
  action: StaleAction;
}

export interface SweepOptions {
  dryRun?: boolean | undefined;
  /** Judge at this date. Implies a dry run. */
  asOf?: Date | undefined;
  onAction?: ((action: SweepAction) => void) | undefined;
  /** Takes each due issue in place of writing to it, so that a queue can keep one writer per issue. */
  handOver?: ((issue: IssueRef) => Promise<unknown>) | undefined;
}

export interface SweepResult {
  actions: SweepAction[];
  dryRun: boolean;
  /** Why the sweep did nothing. */
  skipped?: string | undefined;
  /** It stopped at the limit on marks and closures. */
  limited: boolean;
}

/** A reply to a closed issue is looked for this long. An event finds it at any time. */
const REPLIES_SINCE = 30 * DAY;

/** The stale pass. One issue's failure doesn't stop the others, and is thrown at the end. */
export async function sweep(repo: RepoRef, context: Context, options: SweepOptions = {}): Promise<SweepResult> {
  const { asOf, onAction, handOver } = options;
  const config = await context.configs.get(repo, context);
  const dryRun = Boolean(options.dryRun || asOf || config.settings["dry-run"]);
  const policies = policiesOf(config.settings, dryRun);
  const result: SweepResult = { actions: [], dryRun, limited: false };
  if (config.broken.length > 0) return { ...result, skipped: "the settings are broken" };
  if (policies.length === 0) {
    const skipped =
      policiesOf(config.settings, true).length > 0 ? "every policy is debug-only" : "the stale lifecycle is off";
    return { ...result, skipped };
  }

  const clocked = asOf ? { ...context, now: () => asOf } : context;
  const now = clocked.now().getTime();
  const candidates = (await listCandidates(repo, policies, context))
    .filter((issue) => !whyUntouchable(issue) && !whyLeftAlone(issue, config))
    .filter((issue) => policies.some((policy) => mayBeDue(policy, issue, now)));

  const failures: string[] = [];
  let allowance = config.settings["stale-per-sweep"];
  for (const { number, open, labels } of candidates) {
    const due = allowance > 0;
    result.limited ||= !due;
    // Past the limit, only what undoes a mark or a closure goes on.
    if (!due && open && !policies.some(({ label }) => includesName(labels, label))) continue;
    const issue = { owner: repo.owner, repo: repo.repo, number };
    try {
      const how = { due, staleOnly: true, dryRun, planOnly: handOver !== undefined };
      const { action } = await reconcile(issue, clocked, how);
      if (!action) continue;
      if (action === "mark-stale" || action === "close") allowance--;
      if (!dryRun) await handOver?.(issue);
      result.actions.push({ number, action });
      onAction?.({ number, action });
    } catch (error) {
      const { kind } = classify(error);
      if (kind === "rate-limited") throw error;
      if (kind === "failed") failures.push(`#${number} (${messageOf(error)})`);
    }
  }
  if (failures.length > 0)
    throw new Failure(`the sweep failed on ${failures.length} of the issues, first on ${failures[0]}`);
  return result;
}

/** The longest idle first. */
async function listCandidates(repo: RepoRef, policies: Policy[], { github, now }: Context): Promise<Issue[]> {
  const since = new Date(now().getTime() - REPLIES_SINCE).toISOString();
  const closed = [...new Set(policies.map(({ label }) => label))].map(
    (label): IssueFilter => ({ state: "closed", since, ...(label && { labels: label }) }),
  );
  const issues = new Map<number, Issue>();
  for (const filter of [{ state: "open" } as const, ...closed]) {
    for (const issue of await listIssues(github, repo, filter)) issues.set(issue.number, issue);
  }
  return [...issues.values()].sort((a, b) => a.updatedAt - b.updatedAt || a.number - b.number);
}
