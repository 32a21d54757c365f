import {
  backgroundJob,
  type InstalledRepository,
  installedRepositorySchema,
  issueJob,
} from "../../adapters/store/job.js";
import { markRepository, repositoryState } from "../../adapters/store/repositories.js";
import { DAY, MINUTE } from "../../common/time.js";
import type { Context } from "../../workflows/context.js";
import { contextFor, type ServiceContext } from "../context.js";
import type { Run } from "../workers.js";

/** Older issues get no first comment, and older commands have expired. */
const FIRST_LOOK_BACK = 7 * DAY;
/** GitHub's lists can lag behind its clock. */
const OVERLAP = MINUTE;
/** A little under an hour, so that every sixth catch-up brings a sweep. */
const SWEEP_AFTER = 55 * MINUTE;

/** Queues what changed in a repository since its cursor, since GitHub never sends a missed webhook again. */
export async function catchUp(run: Run, service: ServiceContext): Promise<void> {
  const { db, queue } = service.store;
  const target = installedRepositorySchema.parse(run.job.target);
  const { id, owner, repo } = target.repository;
  const context = await contextFor(target, run, service);
  const state = await repositoryState(db, target);
  const since = (state.caught_up_to ?? (await firstCursor(target, context))).toISOString();

  let listedAt: number | undefined;
  let changed = 0;
  // In the order of creation, an issue that changes meanwhile can't push another off the pages still to come.
  const query = { owner, repo, since, state: "all", sort: "created", direction: "asc", per_page: 100 } as const;
  for await (const { data, headers } of context.github.paginate.iterator(context.github.issues.listForRepo, query)) {
    listedAt ??= Date.parse(headers.date ?? "") || Date.now();
    const issues = data.filter((issue) => !issue.pull_request);
    await queue.add(issues.map(({ number }) => issueJob({ ...target, number })));
    changed += issues.length;
  }
  if (listedAt) await markRepository(db, id, { caught_up_to: new Date(listedAt - OVERLAP) });
  run.log[changed ? "info" : "debug"]({ since, changed }, "caught up");

  const isSweepDue = Date.now() - (state.swept_at?.getTime() ?? 0) > SWEEP_AFTER;
  if (changed > 0 || isSweepDue) await queue.add([backgroundJob("index-history", target)]);
  if (isSweepDue) {
    await queue.add([backgroundJob("sweep", target)]);
    await markRepository(db, id, { swept_at: new Date() });
  }
}

async function firstCursor(
  { repository }: InstalledRepository,
  context: Context & { installedAt: Date },
): Promise<Date> {
  const { settings } = await context.configs.get(repository, context);
  const start = Math.min(context.installedAt.getTime(), settings["start-date"]?.getTime() ?? Number.POSITIVE_INFINITY);
  return new Date(Math.max(start - OVERLAP, Date.now() - FIRST_LOOK_BACK));
}
