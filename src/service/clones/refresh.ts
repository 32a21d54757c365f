import type { Logger } from "pino";
import type { GitHubRemote } from "../../adapters/github/remote.js";
import { backgroundJob, type InstalledRepository } from "../../adapters/store/job.js";
import { repositoriesOf, rewindCatchUp } from "../../adapters/store/repositories.js";
import type { Store } from "../../adapters/store/store.js";
import { messageOf } from "../../common/errors.js";
import { fullName } from "../../common/references.js";
import { MINUTE } from "../../common/time.js";
import { graphOf } from "../../source/fixes/graph.js";
import { remoteFor, reposToClone } from "../../workflows/clones.js";
import { connectionFor, type ServiceContext } from "../context.js";

/** The histories of so many repositories fit in memory together. */
const FEW = 3;

/** Makes, fetches and deletes one repository's clones. Resolves to what kept any of them from being fetched. */
export async function refreshClones(
  target: InstalledRepository,
  service: ServiceContext,
  log: Logger,
  signal: AbortSignal,
): Promise<string[]> {
  const { app, clones, store } = service;
  const { installation, repository } = target;
  const [group, own] = [String(repository.id), fullName(repository)];
  const startedAt = Date.now();
  // It isn't in the queue, since every replica has to do it, but it shares the rate limit as background jobs do.
  const run = { job: backgroundJob("clones", target), log, signal, confirm: async () => {} };
  const connection = await connectionFor(installation, run, service);
  const config = await service.configs.get(repository, connection);
  // The mistake may be beside a `source: false`.
  if (config.broken.length > 0) return [];

  const wanted = reposToClone(repository, config);
  const remotes = new Map<string, GitHubRemote>();
  for (const repo of wanted) {
    const remote = await remoteFor(repository, repo, connection.github, await app.tokenOf(installation));
    // A new repository can take the name of a deleted one.
    if (repo === own && !(remote?.id === repository.id && remote.hasIssues)) break;
    if (remote) remotes.set(repo, remote);
  }
  await clones.keepOnly(group, [...remotes.keys()]);

  const isFirst = !clones.has(group, own);
  const problems: string[] = [];
  for (const [repo, remote] of remotes) {
    try {
      const isNeededSoon = clones.isInUse(group, repo) || (await clones.groups()).length <= FEW;
      await clones.fetch(group, repo, remote, signal);
      // Or the next answer would wait while the history is read.
      const clone = isNeededSoon && (await clones.open(group, repo));
      if (clone) await graphOf(clone);
      log.info({ clone: repo }, "fetched a clone");
    } catch (error) {
      signal.throwIfAborted();
      problems.push(`${repo}: ${messageOf(error)}`);
    }
  }
  if (isFirst && clones.has(group, own)) await revisit(target, startedAt, store);
  return problems;
}

/** Issues that came while the clone was made were answered without it. */
async function revisit(target: InstalledRepository, since: number, { db, queue }: Store): Promise<void> {
  const { id } = target.repository;
  // A job would bring back a repository that was removed meanwhile.
  if (!(await repositoriesOf(db, target.installation)).some((each) => each.id === id)) return;
  await rewindCatchUp(db, id, new Date(since - MINUTE));
  await queue.add([backgroundJob("catch-up", target)]);
}
