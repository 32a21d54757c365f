import { classify } from "../../adapters/github/errors.js";
import { Headroom, ReserveReached } from "../../adapters/github/reserve.js";
import { Failure, messageOf } from "../../common/errors.js";
import type { RepoRef } from "../../common/references.js";
import { MINUTE } from "../../common/time.js";
import { policiesOf } from "../../settings/policies.js";
import { NEVER } from "../../triage/stale/scope.js";
import type { StaleAction } from "../../triage/stale/steps.js";
import { hasLabel } from "../../triage/thread/labels.js";
import type { Context } from "../context.js";
import { type Candidate, inTurns, listCandidates, type SweepMemory } from "./candidates.js";
import { type VisitOptions, visit } from "./visit.js";

export interface SweepAction {
  number: number;
  action: StaleAction;
}

export interface SweepOptions extends Pick<VisitOptions, "handOver"> {
  dryRun?: boolean | undefined;
  /** Judge at this date. Implies a dry run. */
  asOf?: Date | undefined;
  onAction?: ((action: SweepAction) => void) | undefined;
  memory?: SweepMemory | undefined;
  /** Other work that needs calls. A sweep that takes the issues in turns lets it in before those of other days. */
  afterTodaysShare?: (() => Promise<void>) | undefined;
}

export interface SweepResult {
  actions: SweepAction[];
  dryRun: boolean;
  /** Why the sweep did nothing. */
  skipped?: string | undefined;
  /** It stopped at the limit on marks and closures. */
  limited: boolean;
  /** It stopped at its share of the rate limit, which is renewed then. */
  pausedUntil?: Date | undefined;
  /** Until then, another sweep finds nothing unless an issue or the settings change. */
  idleUntil: number;
}

/** Half of the rate limit is left for answers, also after the last issue's writes. */
export const RESERVE = 0.505;
const CALLS_PER_ISSUE = 3;
/** An issue's comments and events can trail its listing, so a check of a newer change isn't kept. */
const SETTLED = MINUTE;

/** The stale pass. One issue's failure doesn't stop the others, and is thrown at the end. */
export async function sweep(repo: RepoRef, context: Context, options: SweepOptions = {}): Promise<SweepResult> {
  const { asOf, memory } = options;
  const config = await context.configs.get(repo, context);
  const dryRun = Boolean(options.dryRun || asOf || config.settings["dry-run"]);
  const policies = policiesOf(config.settings, dryRun);
  const result: SweepResult = { actions: [], dryRun, limited: false, idleUntil: NEVER };
  if (config.broken.length > 0) return { ...result, skipped: "the settings are broken" };
  if (policies.length === 0) {
    const skipped =
      policiesOf(config.settings, true).length > 0 ? "every policy is debug-only" : "the stale lifecycle is off";
    return { ...result, skipped };
  }

  const clocked = asOf ? { ...context, now: () => asOf } : context;
  const headroom = new Headroom();
  const release = headroom.reserve(context.github, RESERVE, context.now);
  try {
    const candidates = await listCandidates(repo, { config, policies }, clocked, memory);
    const now = clocked.now().getTime();
    const waiting = candidates.filter(({ dueAfter }) => now > dueAfter);
    const fits = waiting.length * CALLS_PER_ISSUE <= Math.max(0, headroom.spare(RESERVE, context.now()));
    const [first, later] = memory || fits ? [waiting, []] : inTurns(waiting, context.now().getTime());
    await visitEach(first, later, clocked, { ...options, config, policies, dryRun }, result);
    const idleUntil = candidates.reduce((first, { dueAfter }) => Math.min(first, dueAfter), result.idleUntil);
    return { ...result, idleUntil };
  } catch (error) {
    if (!(error instanceof ReserveReached)) throw error;
    return { ...result, pausedUntil: error.until, idleUntil: 0 };
  } finally {
    release();
  }
}

/** Adds to the result as it goes, and puts off each candidate that turns out not to be due. */
async function visitEach(
  first: Candidate[],
  later: Candidate[],
  context: Context,
  options: SweepOptions & Omit<VisitOptions, "due">,
  result: SweepResult,
): Promise<void> {
  const { config, policies, memory, onAction } = options;
  const failures: string[] = [];
  let allowance = config.settings["stale-per-sweep"];
  for (const candidate of [...first, ...later]) {
    if (candidate === later[0]) await options.afterTodaysShare?.();
    const { issue, revision, isChecked } = candidate;
    const { number } = issue;
    const due = allowance > 0;
    result.limited ||= !due;
    // Past the limit, only what undoes a mark or a closure goes on.
    const mayUndo = !isChecked && (!issue.open || policies.some(({ label }) => hasLabel(issue, label)));
    if (!due && !mayUndo) continue;
    try {
      const found = await visit(issue, context, { ...options, due });
      if ("action" in found) {
        const { action } = found;
        if (action === "mark-stale" || action === "close") allowance--;
        result.actions.push({ number, action });
        onAction?.({ number, action });
      } else if (context.now().getTime() - issue.updatedAt > SETTLED) {
        candidate.dueAfter = found.dueAfter;
        await memory?.remember(number, { revision, dueAfter: found.dueAfter });
      }
    } catch (error) {
      const { kind } = classify(error);
      if (kind === "rate-limited") throw error;
      if (kind === "failed") failures.push(`#${number} (${messageOf(error)})`);
    }
  }
  if (failures.length > 0)
    throw new Failure(`the sweep failed on ${failures.length} of the issues, first on ${failures[0]}`);
}
