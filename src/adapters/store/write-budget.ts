import { sql } from "kysely";
import { HOUR, MINUTE } from "../../common/time.js";
import type { Database } from "./store.js";

// A little under GitHub's 80 and 500, because it times a write on arrival and we on departure.
const WINDOWS = [
  { writes: 78, ms: MINUTE },
  { writes: 495, ms: HOUR },
];

/** How long the next write has to wait after these, which are oldest first. */
export function waitBeforeWrite(recent: number[], now: number, intervalMs: number): number {
  const waits = [{ writes: 1, ms: intervalMs }, ...WINDOWS].map(
    ({ writes, ms }) => (recent.at(-writes) ?? Number.NEGATIVE_INFINITY) + ms - now,
  );
  return Math.max(0, ...waits);
}

/** Counts a write and returns 0, or returns how long to wait before asking again. Replicas share count and clock. */
export function claimWrite(db: Database, installation: number, intervalMs: number): Promise<number> {
  return db.transaction().execute(async (transaction) => {
    const {
      recent_writes: recent,
      paused_until: pausedUntil,
      now,
    } = await transaction
      .selectFrom("installations")
      .select([
        "recent_writes",
        "paused_until",
        sql<number>`extract(epoch from clock_timestamp())::float8 * 1000`.as("now"),
      ])
      .where("id", "=", installation)
      .forNoKeyUpdate()
      .executeTakeFirstOrThrow();

    const wait = Math.max(waitBeforeWrite(recent, now, intervalMs), (pausedUntil?.getTime() ?? 0) - now);
    if (wait > 0) return wait;
    await transaction
      .updateTable("installations")
      .set({ recent_writes: [...recent.filter((time) => time > now - HOUR), now] })
      .where("id", "=", installation)
      .execute();
    return 0;
  });
}
