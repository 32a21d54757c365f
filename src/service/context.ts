import type { Octokit } from "@octokit/rest";
import type { CloneFolder } from "../adapters/git/clone-folder.js";
import type { Connection } from "../adapters/github/client.js";
import type { RepoConfigs } from "../adapters/github/configs.js";
import { Headroom } from "../adapters/github/reserve.js";
import { rememberInstallation } from "../adapters/store/installations.js";
import type { InstalledRepository } from "../adapters/store/job.js";
import { pushedSince, repositoryState } from "../adapters/store/repositories.js";
import type { StoredSentComments } from "../adapters/store/sent-comments.js";
import type { Store } from "../adapters/store/store.js";
import type { Context } from "../workflows/context.js";
import type { GitHubApp } from "./github-app.js";
import { storedHistory } from "./history.js";
import type { Metrics } from "./metrics.js";
import type { Pacer } from "./pacer.js";
import type { Parser } from "./parser.js";
import { keepReserve } from "./reserve.js";
import { ownTurn } from "./time.js";
import type { Run } from "./workers.js";

/** No settings are cached for longer, so no older push matters. */
const PUSH_MATTERS_MS = 15 * 60_000;

/** What all jobs of a process share. */
export interface ServiceContext extends Pick<Context, "quotas" | "attachments"> {
  store: Store;
  app: GitHubApp;
  metrics: Metrics;
  pace: Pacer;
  parser: Parser;
  configs: RepoConfigs;
  /** Grouped by the id of the repository that they are for. */
  clones: CloneFolder;
  sent: StoredSentComments;
  /** By installation. */
  headrooms: Map<number, Headroom>;
  /** By repository. These go before the stored ones, since an ETag can be bound to a token and each replica has its own. */
  quietEtags: Map<number, string>;
}

/** Calls as the installation. Its writes are paced, and are sent only while this process holds the job. */
export function clientFor(
  installation: number,
  { job, signal, confirm }: Run,
  { app, pace, metrics, headrooms }: ServiceContext,
): Octokit {
  const headroom = headrooms.get(installation) ?? new Headroom();
  headrooms.set(installation, headroom);
  const github = app.asInstallation(installation, {
    signal,
    beforeWrite: () => pace(installation, signal).then(confirm),
    onResponse(answer) {
      const remaining = headroom.note(answer, new Date());
      if (remaining !== undefined) metrics.headroom.set({ installation }, remaining);
    },
  });
  keepReserve(job, github, headroom);
  github.hook.after("request", ownTurn);
  return github;
}

/** As the installation, and with no settings cached from before a push, which another replica may have heard of. */
export async function connectionFor(installation: number, run: Run, service: ServiceContext): Promise<Connection> {
  const { store, app, configs } = service;
  const pushes = await pushedSince(store.db, installation, new Date(Date.now() - PUSH_MATTERS_MS));
  for (const { at, ...repo } of pushes) configs.forget(repo, at);
  const github = clientFor(installation, run, service);
  return { github, log: run.log, now: () => new Date(), identity: await app.identity() };
}

export async function contextFor(
  target: InstalledRepository,
  run: Run,
  service: ServiceContext,
): Promise<Context & { installedAt: Date }> {
  const { store, configs, quotas, parser, attachments, clones } = service;
  return {
    ...(await connectionFor(target.installation, run, service)),
    installedAt: await installedAt(target, service),
    configs,
    quotas,
    diagnose: parser.diagnose,
    attachments,
    history: () => storedHistory(store.db, target.repository.id, parser.readTerms),
    clone: (_home, repo) => clones.open(String(target.repository.id), repo),
  };
}

async function installedAt(target: InstalledRepository, { store, app }: ServiceContext): Promise<Date> {
  const state = await repositoryState(store.db, target);
  const known = state.added_at ?? state.installed_at;
  if (known) return known;
  const { data } = await app.github.apps.getInstallation({ installation_id: target.installation });
  const createdAt = new Date(data.created_at);
  await rememberInstallation(store.db, target.installation, createdAt);
  return createdAt;
}
