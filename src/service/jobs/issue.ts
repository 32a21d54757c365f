import AsyncLock from "async-lock";
import { z } from "zod";
import { LANDING } from "../../adapters/github/lag.js";
import { backgroundJob, describeTarget, installedRepositorySchema, type Job } from "../../adapters/store/job.js";
import { markRepository } from "../../adapters/store/repositories.js";
import type { Outcome } from "../../workflows/reconcile/outcome.js";
import { reconcile } from "../../workflows/reconcile/reconcile.js";
import { contextFor, type ServiceContext } from "../context.js";
import { ABANDONED_AFTER_MS } from "../leases.js";
import { entryLabel, type Metrics } from "../metrics.js";
import type { Run } from "../workers.js";

const targetSchema = installedRepositorySchema.extend({ number: z.int() });
/** The queue keeps jobs apart by a repository's id, but GitHub is called by its name, which a new repository can reuse. */
const byName = new AsyncLock();

export async function reconcileIssue(run: Run, service: ServiceContext): Promise<Date | undefined> {
  const { number, ...target } = targetSchema.parse(run.job.target);
  const { owner, repo } = target.repository;
  const context = await contextFor(target, run, service);
  const options = { due: run.job.due, isRetry: run.job.failures > 0, event: run.job.delivery };
  const outcome = await byName.acquire(describeTarget(run.job.target).toLowerCase(), async () =>
    reconcile({ owner, repo, number }, context, { ...options, sent: await service.sent.on(run.job.target) }),
  );
  count(outcome, run.job, service.metrics);
  if (outcome.heldBack) await markRepository(service.store.db, target.repository.id, { held_back: true });
  // Only now, so that indexing delays neither the acknowledgement nor the answer.
  if (run.job.delivery) await service.store.queue.add([backgroundJob("index-history", target)]);
  return outcome.retryAt;
}

/**
 * A job whose process died may have sent a comment that GitHub is still making, so the next run must not post one yet.
 * The death is at least half of `ABANDONED_AFTER_MS` ago, which counts towards that wait.
 */
export async function expectLateComment({ kind, target }: Job, { sent }: ServiceContext): Promise<void> {
  if (kind === "issue" || kind === "digest")
    await sent.record(target, { id: null, until: Date.now() + LANDING - ABANDONED_AFTER_MS / 2 });
}

function count({ dryRun, writes, newFindings, withdrawn }: Outcome, { delivery }: Job, metrics: Metrics): void {
  if (dryRun || writes.length === 0) return;
  if (delivery) metrics.timeToAnswer.observe((Date.now() - delivery.at) / 1000);
  for (const found of newFindings) metrics.findings.inc({ entry: entryLabel(found), confidence: found.confidence });
  for (const found of withdrawn) metrics.withdrawals.inc({ entry: entryLabel(found) });
  for (const write of writes) {
    const id = write.type === "comment" && write.marker.kind === "reply" && write.marker.solved;
    if (id) metrics.solved.inc({ entry: entryLabel({ id }) });
  }
}
