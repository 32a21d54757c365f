import { Kysely, PostgresDialect } from "kysely";
import { PgBoss } from "pg-boss";
import type { Logger } from "pino";
import type { Backend } from "./backend.js";
import { Damage } from "./embedded/faults.js";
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
  embedded?: Embedded;
  close(): Promise<void>;
}

export interface Embedded {
  lock: FolderLock;
  /** Aborted, with the reason, once the database can't be used any more. After a `Damage`, closing sets it aside. */
  health: AbortController;
}

/** Each back end is imported on demand, so that neither costs the other's memory. */
export async function openStore({ dataDir, databaseUrl }: StoreLocation, log: Logger): Promise<Store> {
  if (databaseUrl) {
    const { connectPostgres } = await import("./postgres.js");
    return start(await connectPostgres(databaseUrl, log), log);
  }

  const lock = await lockFolder(dataDir);
  try {
    const { openFolder, setAside } = await import("./embedded/folder.js");
    const { store, health } = await openFolder(
      dataDir,
      async (backend) => ({ store: await start(backend, log), health: backend.health }),
      log,
    );
    async function close(): Promise<void> {
      await store.close();
      if (health.signal.reason instanceof Damage && lock.isHeld()) await setAside(dataDir, health.signal.reason, log);
    }
    return { ...store, embedded: { lock, health }, close: () => close().finally(lock.release) };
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
