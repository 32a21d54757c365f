import { installedRepositorySchema, issueJob } from "../../adapters/store/job.js";
import { sweep } from "../../workflows/sweep/sweep.js";
import { contextFor, type ServiceContext } from "../context.js";
import type { Run } from "../workers.js";

/** Only finds what is due. Each issue's own job writes, so that an issue never has two writers. */
export async function sweepRepository(run: Run, service: ServiceContext): Promise<void> {
  const target = installedRepositorySchema.parse(run.job.target);
  const { actions, dryRun, limited, skipped } = await sweep(target.repository, await contextFor(target, run, service), {
    handOver: ({ number }) => service.store.queue.add([issueJob({ ...target, number }, { due: true })]),
  });
  if (skipped) run.log.info({ reason: skipped }, "skipped");
  else run.log.info({ actions, dryRun, limited }, "swept");
}
