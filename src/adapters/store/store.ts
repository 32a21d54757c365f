import { Kysely, PostgresDialect } from "kysely";
import { PgBoss } from "pg-boss";
import type { Logger } from "pino";
import type { Backend } from "./backend.js";
import { type FolderLock, lockFolder } from "./embedded/lock.js";
import { migrate } from "./migrate.js";
import { createQueues, Queue } from "./queue.js";
import type { Tables } from "./tables.js";

export type Database = Kysely<Tables>;

export interface StoreLocation {
  dataDir: string;
  /** Takes the place of `dataDir`. */
  databaseUrl?: string | undefined;
}

export interface Store {
  db: Database;
  queue: Queue;
  /** Only the embedded database has one. */
  lock?: FolderLock;
  close(): Promise<void>;
}

/** Each back end is imported on demand, so that neither costs the other's memory. */
export async function openStore({ dataDir, databaseUrl }: StoreLocation, log: Logger): Promise<Store> {
  if (databaseUrl) {
    const { connectPostgres } = await import("./postgres.js");
    return start(await connectPostgres(databaseUrl, log), log);
  }

  const lock = await lockFolder(dataDir);
  try {
    const { openFolder } = await import("./embedded/folder.js");
    const store = await openFolder(dataDir, (backend) => start(backend, log), log);
    return { ...store, lock, close: () => store.close().finally(lock.release) };
  } catch (error) {
    await lock.release();
    throw error;
  }
}

async function start({ profile, pool, executor, alone }: Backend, log: Logger): Promise<Store> {
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const boss = new PgBoss({ db: executor, backend: profile, registerInstance: false, monitorVacuum: false });
  boss.on("error", (error) => log.warn({ err: error }, "the queue's upkeep failed"));

  async function close(): Promise<void> {
    await boss.stop({ graceful: false });
    await pool.end();
  }

  try {
    // Replicas that start together would trip over each other's new tables.
    await alone(() => migrate(db, boss).then(() => createQueues(boss)));
    return { db, queue: new Queue(boss, db), close };
  } catch (error) {
    await close().catch(() => {});
    throw error;
  }
}
