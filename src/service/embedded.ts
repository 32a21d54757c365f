import type { Logger } from "pino";
import { answerOperator } from "../adapters/store/dead-letters.js";
import { Damage } from "../adapters/store/embedded/faults.js";
import { fileSizes, reclaimSpace } from "../adapters/store/embedded/vacuum.js";
import type { Embedded, Store } from "../adapters/store/store.js";
import { Failure } from "../common/errors.js";
import { repeat } from "./time.js";

const CHECK_EVERY_MS = 3000;
const CHECKS_PER_VACUUM = 5;

/** What a database server would see to by itself. Runs until `stop` is aborted, or rejects when the folder is gone. */
export async function maintainEmbedded(
  { db, queue }: Store,
  { lock, health }: Embedded,
  log: Logger,
  stop: AbortSignal,
): Promise<void> {
  lock.server.on("connection", (socket) => answerOperator(socket, queue));
  let sizes = await fileSizes(db);
  let checks = 0;

  async function checkAndVacuum(): Promise<void> {
    // PostgreSQL takes a table that was cut short for a smaller one, and says nothing.
    const before = sizes;
    sizes = await fileSizes(db);
    const [cut] = [...sizes].find(([path, bytes]) => bytes < (before.get(path) ?? 0)) ?? [];
    if (cut) return health.abort(new Damage(`the database is damaged: its file ${cut} was cut short`));
    if (++checks % CHECKS_PER_VACUUM !== 0) return;
    sizes = new Map();
    await reclaimSpace(db);
    sizes = await fileSizes(db);
  }

  function checkFolder(): void {
    if (!lock.isHeld())
      throw new Failure("DATA_DIR was deleted: start dejabug again, and it will rebuild it from GitHub");
  }

  await repeat(CHECK_EVERY_MS, stop, async () => {
    checkFolder();
    await checkAndVacuum().catch(
      (error) => health.signal.aborted || log.warn({ err: error }, "can't look after the database"),
    );
  });
  // To the database, its folder's loss looks like damage.
  if (health.signal.aborted) checkFolder();
}
