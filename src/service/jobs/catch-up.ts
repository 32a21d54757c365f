import { statusOf } from "../../adapters/github/errors.js";
import {
  backgroundJob,
  type InstalledRepository,
  installedRepositorySchema,
  issueJob,
} from "../../adapters/store/job.js";
import { markRepository, repositoryState } from "../../adapters/store/repositories.js";
import { FIRST_COMMENT_WINDOW } from "../../triage/answer/first-comment.js";
import type { Context } from "../../workflows/context.js";
import { contextFor, type ServiceContext } from "../context.js";
import type { Run } from "../workers.js";
import { CURSOR_OVERLAP, queueHourlyWork } from "./hourly.js";

/** Queues what changed in a repository since its cursor, since GitHub never sends a missed webhook again. */
export async function catchUp(run: Run, service: ServiceContext): Promise<void> {
  const target = installedRepositorySchema.parse(run.job.target);
  const context = await contextFor(target, run, service);
  const since = await cursorOf(target, context, service);
  const changed = await queueChanges(target, since, context, service);
  run.log[changed ? "info" : "debug"]({ since, changed }, "caught up");
  if (changed > 0) await service.store.queue.add([backgroundJob("index-history", target)]);
  await queueHourlyWork(target, service);
}

/** It starts over when broken settings are mended, for the issues that were left unanswered meanwhile. */
async function cursorOf(
  target: InstalledRepository,
  context: Context & { installedAt: Date },
  { store: { db } }: ServiceContext,
): Promise<Date> {
  const { caught_up_to: cursor, held_back: wasHeldBack } = await repositoryState(db, target);
  if (cursor && !wasHeldBack) return cursor;
  const { settings, broken } = await context.configs.get(target.repository, context);
  if (cursor && broken.length > 0) return cursor;

  const start = Math.min(context.installedAt.getTime(), settings["start-date"]?.getTime() ?? Number.POSITIVE_INFINITY);
  const first = new Date(Math.min(Math.max(start - CURSOR_OVERLAP, Date.now() - FIRST_COMMENT_WINDOW), Date.now()));
  await markRepository(db, target.repository.id, { caught_up_to: first, held_back: broken.length > 0 });
  return first;
}

/** The cursor stays while nothing changes. So the request stays the same, and GitHub answers it with a free 304. */
async function queueChanges(
  target: InstalledRepository,
  since: Date,
  { github }: Context,
  { store: { db, queue }, quietEtags }: ServiceContext,
): Promise<number> {
  const { id, owner, repo } = target.repository;
  const known = quietEtags.get(id) ?? (await repositoryState(db, target)).quiet_etag;
  // In the order of creation, an issue that changes meanwhile can't push another off the pages still to come.
  const order = { state: "all", sort: "created", direction: "asc", per_page: 100 } as const;
  const headers = known ? { "if-none-match": known } : {};
  const query = { owner, repo, since: since.toISOString(), ...order, headers };

  let listedAt: number | undefined;
  let changed = 0;
  try {
    for await (const { data, headers } of github.paginate.iterator(github.issues.listForRepo, query)) {
      if (data.length > 0) listedAt ??= Date.parse(headers.date ?? "") || Date.now();
      else if (headers.etag) {
        quietEtags.set(id, headers.etag);
        await markRepository(db, id, { quiet_etag: headers.etag });
      }
      const issues = data.filter((issue) => !issue.pull_request);
      await queue.add(issues.map((issue) => issueJob({ ...target, number: issue.number }, urgencyOf(issue))));
      changed += issues.length;
    }
  } catch (error) {
    if (statusOf(error) !== 304) throw error;
  }
  if (listedAt) await markRepository(db, id, { caught_up_to: new Date(listedAt - CURSOR_OVERLAP) });
  return changed;
}

/** A new issue without any comment is an answer that somebody waits for. */
function urgencyOf({ state, comments, created_at }: { state: string; comments: number; created_at: string }) {
  const isUnanswered = state === "open" && comments === 0 && Date.now() - Date.parse(created_at) < FIRST_COMMENT_WINDOW;
  return { background: !isUnanswered };
}
