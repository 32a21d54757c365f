import type { Logger } from "pino";
import { answerOperator } from "../adapters/store/dead-letters.js";
import type { FolderLock } from "../adapters/store/embedded/lock.js";
import { reclaimSpace } from "../adapters/store/embedded/vacuum.js";
import type { Store } from "../adapters/store/store.js";
import { Failure } from "../common/errors.js";
import { repeat } from "./time.js";

const VACUUM_EVERY_MS = 15_000;
const CHECK_FOLDER_EVERY_MS = 1000;

/** What a database server would see to by itself. Runs until `stop` is aborted, or rejects when the folder is gone. */
export async function maintainEmbedded(
  { db, queue }: Store,
  lock: FolderLock,
  log: Logger,
  stop: AbortSignal,
): Promise<void> {
  lock.server.on("connection", (socket) => answerOperator(socket, queue));
  void repeat(VACUUM_EVERY_MS, stop, () =>
    reclaimSpace(db).catch((error) => log.warn({ err: error }, "can't vacuum the database")),
  );
  await repeat(CHECK_FOLDER_EVERY_MS, stop, async () => {
    if (!lock.isHeld())
      throw new Failure("DATA_DIR was deleted: start dejabug again, and it will rebuild it from GitHub");
  });
}
