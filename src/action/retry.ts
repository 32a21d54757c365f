import { setTimeout as sleep } from "node:timers/promises";
import { classify, statusOf } from "../adapters/github/errors.js";
import { Lagging, SentInMemory } from "../adapters/github/lag.js";
import type { IssueRef } from "../common/references.js";
import { postedByDeleted } from "../triage/thread/posted.js";
import type { Comment } from "../triage/thread/thread.js";
import type { Context } from "../workflows/context.js";
import type { LagOptions } from "../workflows/reconcile/lag.js";
import { type Outcome, skippedBecause } from "../workflows/reconcile/outcome.js";
import { reconcile } from "../workflows/reconcile/reconcile.js";

/** The pauses between attempts, of which there is one more. */
const PAUSES_MS = [1_000, 5_000, 20_000];
/** A runner's minutes cost money. What is due later than this is left to the issue's next event. */
const LONGEST_WAIT_MS = 150_000;

/** Stands in for the service's queue. Every attempt reads first, so a write whose answer was lost isn't made twice. */
export async function reconcileWithRetries(issue: IssueRef, context: Context, deleted?: Comment): Promise<Outcome> {
  const known = {
    sent: new SentInMemory(deleted && postedByDeleted(deleted, context.identity)),
    event: { at: Date.now() },
  };
  const first = await withRetries(issue, context, known);
  if (!first.retryAt || !(await waitUntil(first.retryAt))) return first;
  const second = await withRetries(issue, context, known);
  return { ...second, writes: [...first.writes, ...second.writes] };
}

async function withRetries(issue: IssueRef, context: Context, known: LagOptions, attempt = 0): Promise<Outcome> {
  try {
    return await reconcile(issue, context, { ...known, isRetry: attempt > 0 });
  } catch (error) {
    if (error instanceof Lagging && (await waitUntil(error.until))) return withRetries(issue, context, known, attempt);
    const failure = classify(error);
    if (failure.kind === "gone") return skippedBecause(failure.reason);
    const pause = PAUSES_MS[attempt];
    const isRefused = failure.kind === "failed" && (statusOf(error) ?? 500) < 500;
    if (pause === undefined || isRefused) throw error;
    if (!(await waitUntil(failure.kind === "rate-limited" ? failure.until : new Date(Date.now() + pause)))) throw error;
    return withRetries(issue, context, known, attempt + 1);
  }
}

async function waitUntil(time: Date): Promise<boolean> {
  const ms = time.getTime() - Date.now();
  return ms <= LONGEST_WAIT_MS && sleep(Math.max(0, ms), true);
}
