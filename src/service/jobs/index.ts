import { Failure } from "../../common/errors.js";
import type { ServiceContext } from "../context.js";
import type { Run } from "../workers.js";
import { catchUp } from "./catch-up.js";
import { updateDigest } from "./digest.js";
import { listInstallations, listRepositories } from "./discover.js";
import { readEndings } from "./endings.js";
import { indexHistory } from "./index-history.js";
import { reconcileIssue } from "./issue.js";
import { refreshRepository } from "./refresh.js";
import { sweepRepository } from "./sweep.js";

/** By kind. Kinds are stored in the queue, so they keep their names. A job may resolve to the time of its next run. */
const JOBS: Record<string, (run: Run, service: ServiceContext) => Promise<unknown>> = {
  issue: reconcileIssue,
  "list-installations": listInstallations,
  "list-repositories": listRepositories,
  "catch-up": catchUp,
  sweep: sweepRepository,
  refresh: refreshRepository,
  digest: updateDigest,
  "index-history": indexHistory,
  "read-endings": readEndings,
};

export async function perform(run: Run, service: ServiceContext): Promise<Date | undefined> {
  const job = JOBS[run.job.kind];
  if (!job) throw new Failure(`this release of dejabug knows no job of the kind "${run.job.kind}"`);
  const again = await job(run, service);
  return again instanceof Date ? again : undefined;
}
