import { statusOf } from "../../adapters/github/errors.js";
import {
  backgroundJob,
  type InstalledRepository,
  installedRepositorySchema,
  issueJob,
} from "../../adapters/store/job.js";
import { markRepository, pushedSince, repositoryState } from "../../adapters/store/repositories.js";
import { includesName } from "../../common/names.js";
import { DAY, MINUTE } from "../../common/time.js";
import type { Context } from "../../workflows/context.js";
import { contextFor, type ServiceContext } from "../context.js";
import type { Run } from "../workers.js";
import { hadBundled } from "./refresh.js";
import { dailyTurn } from "./sweep.js";

/** Older issues get no first comment, and older commands have expired. */
const FIRST_LOOK_BACK = 7 * DAY;
/** GitHub's lists can lag behind its clock. */
const OVERLAP = MINUTE;
/** A little under an hour, so that every sixth catch-up can bring a sweep. */
const SWEEP_AFTER = 55 * MINUTE;
/** An idle repository's index is read again after a little more than the week between its passes. */
const INDEX_EVERY_DAYS = 8;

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
  const first = new Date(Math.min(Math.max(start - OVERLAP, Date.now() - FIRST_LOOK_BACK), Date.now()));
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
  if (listedAt) await markRepository(db, id, { caught_up_to: new Date(listedAt - OVERLAP) });
  return changed;
}

/** A new issue without any comment is an answer that somebody waits for. */
function urgencyOf({ state, comments, created_at }: { state: string; comments: number; created_at: string }) {
  const isUnanswered = state === "open" && comments === 0 && Date.now() - Date.parse(created_at) < FIRST_LOOK_BACK;
  return { background: !isUnanswered };
}

/** Even reading the settings costs calls, so a repository where nothing has changed or fallen due gets none. */
async function queueHourlyWork(target: InstalledRepository, { store: { db, queue } }: ServiceContext): Promise<void> {
  const { id, repo } = target.repository;
  const {
    swept_at: sweptAt,
    sweep_due_at: dueAt,
    caught_up_to: cursor,
    refresh_revision: revision,
    digest_due_at: digestDueAt,
  } = await repositoryState(db, target);
  if (!hadBundled(revision)) await queue.add([backgroundJob("refresh", target)]);
  const [now, last] = [Date.now(), sweptAt?.getTime() ?? 0];
  if (digestDueAt && now >= digestDueAt.getTime()) {
    await markRepository(db, id, { digest_due_at: null });
    await queue.add([backgroundJob("digest", target)]);
  }
  if (now - last <= SWEEP_AFTER) return;

  const pushes = await pushedSince(db, target.installation, new Date(last));
  const isPushed = pushes.some((push) => includesName([repo, ".github"], push.repo));
  const hasChanged = !sweptAt || isPushed || (cursor?.getTime() ?? 0) + OVERLAP > last;
  if (!hasChanged && dueAt && now < dueAt.getTime()) return;

  // The id's lowest digits already pick the hour.
  const isIndexDay = (Math.floor(now / DAY) + Math.floor(id / 24)) % INDEX_EVERY_DAYS === 0;
  if (hasChanged || isIndexDay) await queue.add([backgroundJob("index-history", target)]);
  await markRepository(db, id, { sweep_due_at: null });
  await queue.add([backgroundJob("sweep", target)]);
  if (isPushed || now >= dailyTurn(id, last)) await queue.add([backgroundJob("refresh", target)]);
  await markRepository(db, id, { swept_at: new Date() });
}
