import { classify } from "../../adapters/github/errors.js";
import { readEnding } from "../../adapters/github/fix.js";
import { unended } from "../../adapters/store/history/read.js";
import { recordEnding } from "../../adapters/store/history/write.js";
import { installedRepositorySchema } from "../../adapters/store/job.js";
import { clientFor, type ServiceContext } from "../context.js";
import { leavingReserve } from "../reserve.js";
import type { Run } from "../workers.js";

const PER_RUN = 20;
const RESERVE = 0.5;

/** Finds out how closed issues ended, the latest first, so that listing one costs an answer no call. */
export async function readEndings(run: Run, service: ServiceContext): Promise<Date | undefined> {
  const { db } = service.store;
  const { installation, repository } = installedRepositorySchema.parse(run.job.target);
  const github = leavingReserve(clientFor(installation, run, service), RESERVE);
  const issues = await unended(db, repository.id, PER_RUN);
  for (const issue of issues) {
    const ending = await readEnding(github, { ...repository, ...issue }).catch((error) => {
      if (classify(error).kind !== "gone") throw error;
      return { state: "closed" } as const;
    });
    await recordEnding(db, repository.id, issue.number, ending);
  }
  return issues.length === PER_RUN ? new Date() : undefined;
}
