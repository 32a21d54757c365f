import type { Octokit } from "@octokit/rest";
import { z } from "zod";
import { unlessMissing } from "../../adapters/github/errors.js";
import {
  forgetInstallation,
  knownInstallations,
  markListed,
  rememberInstallation,
} from "../../adapters/store/installations.js";
import { backgroundJob, type StoredRepository } from "../../adapters/store/job.js";
import { forgetRepository, rememberRepository, repositoriesOf } from "../../adapters/store/repositories.js";
import { repoNamed } from "../../common/references.js";
import { clientFor, type ServiceContext } from "../context.js";
import type { Run } from "../workers.js";

// Both jobs read what is known before they ask GitHub, so that what a webhook adds meanwhile isn't taken for removed.

/** The root of all scheduled work. */
export async function listInstallations({ log }: Run, { store, app, metrics, sent }: ServiceContext): Promise<void> {
  await sent.forgetOld();
  await app.identity();
  const known = await knownInstallations(store.db);
  const installations = await app.github.paginate(app.github.apps.listInstallations, { per_page: 100 });

  for (const installation of known.filter((id) => !installations.some((each) => each.id === id))) {
    await forgetInstallation(store, installation);
    log.info({ installation }, "the App was removed: deleted the installation's data");
  }
  // The listings that follow measure it again, for the installations that are left.
  metrics.headroom.reset();
  for (const { id: installation, created_at, suspended_at } of installations) {
    await rememberInstallation(store.db, installation, new Date(created_at));
    if (suspended_at) log.info({ installation, reason: "the installation is suspended" }, "skipped");
    else await store.queue.add([backgroundJob("list-repositories", { installation })]);
  }
}

export async function listRepositories(run: Run, service: ServiceContext): Promise<void> {
  const { store } = service;
  const installation = z.int().parse(run.job.target.installation);
  const startedAt = new Date();
  const known = await repositoriesOf(store.db, installation);
  const github = clientFor(installation, run, service);
  const listed =
    (await unlessMissing(github.paginate("GET /installation/repositories", { per_page: 100 })))?.map(listedOf) ??
    (await withoutList(installation, known, github, service));

  const ids = new Set(listed.map(({ repository }) => repository.id));
  for (const repository of known.filter(({ id }) => !ids.has(id)))
    await forgetRepository(store, { installation, repository });
  for (const { repository, idle } of listed) {
    run.signal.throwIfAborted();
    await rememberRepository(store.db, { installation, repository });
    if (!idle) await store.queue.add([backgroundJob("catch-up", { installation, repository })]);
  }
  if (listed.length > 0) await markListed(store.db, installation, startedAt);
}

/** A server may lack the list. The account's repositories, and those that webhooks have named, stand in for it. */
async function withoutList(installation: number, known: StoredRepository[], github: Octokit, { app }: ServiceContext) {
  const { data } = await app.github.apps.getInstallation({ installation_id: installation });
  const account = data.repository_selection === "all" && data.account && "login" in data.account && data.account.login;
  const search =
    account && (await unlessMissing(github.paginate("GET /search/repositories", { q: `user:${account}` })));
  const found = (search || []).map(listedOf);
  const others = known.filter(({ id }) => !found.some(({ repository }) => repository.id === id));
  return [...found, ...others.map((repository) => ({ repository, idle: false }))];
}

function listedOf(listed: { id: number; full_name: string; archived: boolean; has_issues: boolean }) {
  return {
    repository: { id: listed.id, ...repoNamed(listed.full_name) },
    idle: listed.archived || listed.has_issues === false,
  };
}
