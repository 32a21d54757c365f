import { installedRepositorySchema, issueJob } from "../../adapters/store/job.js";
import { markRepository } from "../../adapters/store/repositories.js";
import { sweptIssues } from "../../adapters/store/swept-issues.js";
import { DAY, HOUR } from "../../common/time.js";
import { sweep } from "../../workflows/sweep/sweep.js";
import { contextFor, type ServiceContext } from "../context.js";
import type { Run } from "../workers.js";

/** Only finds what is due. Each issue's own job writes, so that an issue never has two writers. */
export async function sweepRepository(run: Run, service: ServiceContext): Promise<Date | undefined> {
  const { db, queue } = service.store;
  const target = installedRepositorySchema.parse(run.job.target);
  const { repository } = target;
  const context = await contextFor(target, run, service);
  const { actions, dryRun, limited, skipped, pausedUntil, idleUntil } = await sweep(repository, context, {
    handOver: ({ number }) => queue.add([issueJob({ ...target, number }, { due: true })]),
    memory: sweptIssues(db, repository.id),
  }).finally(() => run.signal.throwIfAborted());
  await markRepository(db, repository.id, { sweep_due_at: new Date(Math.min(idleUntil, dailyTurn(repository.id))) });
  if (skipped) run.log.info({ reason: skipped }, "skipped");
  else run.log.info({ actions, dryRun, limited, pausedUntil }, "swept");
  return limited ? undefined : pausedUntil;
}

/** Settings can change without a webhook. Each repository has its own hour, so that no one hour pays for all. */
export function dailyTurn(id: number, after = Date.now()): number {
  return after + DAY - ((after + (id % 24) * HOUR) % DAY);
}
