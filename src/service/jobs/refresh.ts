import { bundledKnowledge } from "../../adapters/files/knowledge.js";
import { statusOf } from "../../adapters/github/errors.js";
import { readTags } from "../../adapters/github/releases.js";
import { backgroundJob, installedRepositorySchema, issueJob } from "../../adapters/store/job.js";
import { markRepository, repositoryState } from "../../adapters/store/repositories.js";
import { hashOf } from "../../common/hash.js";
import { fullName, type RepoRef } from "../../common/references.js";
import type { Context } from "../../workflows/context.js";
import { refresh } from "../../workflows/refresh/refresh.js";
import { contextFor, type ServiceContext } from "../context.js";
import type { Run } from "../workers.js";

/** Goes through the issues once after each change to what their answers rest on. Each issue's own job writes. */
export async function refreshRepository(run: Run, service: ServiceContext): Promise<Date | undefined> {
  const { db, queue } = service.store;
  const target = installedRepositorySchema.parse(run.job.target);
  const { repository } = target;
  const mark = (marks: Parameters<typeof markRepository>[2]) => markRepository(db, repository.id, marks);

  const state = await repositoryState(db, target);
  const context = await contextFor(target, run, service);
  const { settings } = await context.configs.get(repository, context);
  if (settings.digest || state.digest_due_at) await queue.add([backgroundJob("digest", target)]);

  const revision = await revisionOf(repository, context);
  let after = state.refreshed_to;
  if (revision !== state.refresh_revision) {
    // A repository that has just been added has no answers yet.
    const isNew = state.refresh_revision === null && after === null && !state.pushed_at;
    after = isNew ? null : 0;
    // As after a push, every replica drops the settings and tags that it has cached.
    await mark({ refresh_revision: revision, refreshed_to: after, ...(!isNew && { pushed_at: new Date() }) });
  }
  if (after === null) return undefined;

  const { updates, dryRun, failures, pausedUntil } = await refresh(repository, await contextFor(target, run, service), {
    cursor: { after, moveTo: (number) => mark({ refreshed_to: number }).then(() => run.signal.throwIfAborted()) },
    handOver: ({ number }) => queue.add([issueJob({ ...target, number }, { background: true })]),
  }).finally(() => run.signal.throwIfAborted());
  if (!pausedUntil) await mark({ refreshed_to: null });
  run.log.info({ issues: updates.map(({ number }) => number), dryRun, failures, pausedUntil }, "refreshed");
  return pausedUntil;
}

/** Whether the last refresh had the entries that this release of dejabug comes with. It takes no call to tell. */
export function hadBundled(revision: string | null): boolean {
  return revision?.startsWith(bundledHash()) ?? false;
}

let bundled: string | undefined;

function bundledHash(): string {
  bundled ??= hashOf(JSON.stringify([bundledKnowledge().packs, bundledKnowledge().entries]));
  return bundled;
}

async function revisionOf(repo: RepoRef, context: Context): Promise<string> {
  const { settings, broken, own } = await context.configs.get(repo, context);
  const tags = await readTags(context.github, repo).catch(unlessEmpty);
  // A clone learns of a release later, and then knows the backports in it.
  const cloned = settings.source ? await (await context.clone?.(repo, fullName(repo)))?.releases() : undefined;
  return `${bundledHash()} ${hashOf(JSON.stringify([settings, broken, own, tags, cloned?.length]))}`;
}

/** GitHub answers 409 for a repository without commits, which can still have issues. */
function unlessEmpty(error: unknown): undefined {
  if (statusOf(error) !== 409) throw error;
}
