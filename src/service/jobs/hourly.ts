import { backgroundJob, type InstalledRepository } from "../../adapters/store/job.js";
import { markRepository, pushedSince, repositoryState } from "../../adapters/store/repositories.js";
import { includesName } from "../../common/names.js";
import { DAY, MINUTE } from "../../common/time.js";
import type { ServiceContext } from "../context.js";
import { hadBundled } from "./refresh.js";
import { dailyTurn } from "./sweep.js";

/** A catch-up's cursor is set back by this much, since GitHub's lists can lag behind its clock. */
export const CURSOR_OVERLAP = MINUTE;
/** A little under an hour, so that every sixth catch-up can bring a sweep. */
const SWEEP_AFTER = 55 * MINUTE;
/** An idle repository's index is read again after a little more than the week between its passes. */
const INDEX_EVERY_DAYS = 8;

/** Queues the sweep, refresh, digest and indexing that are due. Even reading the settings costs calls, so an idle repository gets none. */
export async function queueHourlyWork(
  target: InstalledRepository,
  { store: { db, queue } }: ServiceContext,
): Promise<void> {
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
  const hasChanged = !sweptAt || isPushed || (cursor?.getTime() ?? 0) + CURSOR_OVERLAP > last;
  if (!hasChanged && dueAt && now < dueAt.getTime()) return;

  // Repositories take turns by id. `id % 24` picks the hour of the daily turn, so the day goes by what is left of it.
  const isIndexDay = (Math.floor(now / DAY) + Math.floor(id / 24)) % INDEX_EVERY_DAYS === 0;
  if (hasChanged || isIndexDay) await queue.add([backgroundJob("index-history", target)]);
  await markRepository(db, id, { sweep_due_at: null });
  await queue.add([backgroundJob("sweep", target)]);
  if (isPushed || now >= dailyTurn(id, last)) await queue.add([backgroundJob("refresh", target)]);
  await markRepository(db, id, { swept_at: new Date() });
}
