import { classify } from "../../adapters/github/errors.js";
import { readEnding } from "../../adapters/github/fix.js";
import { unended } from "../../adapters/store/history/read.js";
import { recordEnding } from "../../adapters/store/history/write.js";
import { installedRepositorySchema } from "../../adapters/store/job.js";
import { clientFor, type ServiceContext } from "../context.js";
import type { Run } from "../workers.js";

const PER_RUN = 20;

/** Finds out how closed issues ended, the latest first, so that listing one costs an answer no call. */
export async function readEndings(run: Run, service: ServiceContext): Promise<Date | undefined> {
  const { db } = service.store;
  const { installation, repository } = installedRepositorySchema.parse(run.job.target);
  const github = clientFor(installation, run, service);
  const issues = await unended(db, repository.id, PER_RUN);
  const failures: unknown[] = [];
  for (const issue of issues) {
    try {
      await recordEnding(db, repository.id, issue.number, await readEnding(github, { ...repository, ...issue }));
    } catch (error) {
      run.signal.throwIfAborted();
      const { kind } = classify(error);
      if (kind === "rate-limited") throw error;
      if (kind === "gone") await recordEnding(db, repository.id, issue.number, { state: "closed" });
      else failures.push(error);
    }
  }
  // An issue that GitHub can't serve holds up no other, and fails the job only when nothing else is left.
  if (failures.length > 0 && failures.length === issues.length) throw failures[0];
  return issues.length === PER_RUN || failures.length > 0 ? new Date() : undefined;
}
