import { once } from "node:events";
import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Logger } from "pino";
import { Failure } from "../../../common/errors.js";
import { checkAccess, checkRoom } from "./disk.js";
import { Damage } from "./faults.js";
import { inspect } from "./inspect.js";
import { type EmbeddedBackend, openPglite } from "./pglite.js";

export function databaseFolder(dataDir: string): string {
  return join(dataDir, "database");
}

/** Opens the database in a folder whose lock the caller holds. One that is damaged, or won't open, is replaced. */
export async function openFolder<T>(
  dataDir: string,
  start: (backend: EmbeddedBackend) => Promise<T>,
  log: Logger,
): Promise<T> {
  const folder = databaseFolder(dataDir);
  if (existsSync(folder)) {
    checkAccess(folder);
    try {
      // Without this file PGlite would take the folder for a new one, and write over it.
      if (!existsSync(join(folder, "PG_VERSION"))) throw new Error("PG_VERSION is missing");
      const backend = await openPglite(folder);
      await inspect(backend);
      return await start(backend);
    } catch (error) {
      if (error instanceof Failure && !(error instanceof Damage)) throw error;
      await setAside(dataDir, error, log);
    }
  }
  log.info({ folder }, "creating the database");
  await initialise(dataDir);
  return start(await openPglite(folder));
}

/** Rejects, and leaves the database alone, if the disk is full: that explains any error, and leaves no room for another. */
export async function setAside(dataDir: string, error: unknown, log: Logger): Promise<void> {
  const folder = databaseFolder(dataDir);
  checkRoom(dataDir);
  const aside = `${folder}.broken-${new Date().toISOString().replaceAll(":", "-")}`;
  await rename(folder, aside);
  log.error({ err: error, aside }, "can't use the database: moved it aside, and will rebuild it from GitHub");
}

/** A half-made database never opens again, so it gets its name last. A thread gives back the memory that this takes. */
async function initialise(dataDir: string): Promise<void> {
  const draft = `${databaseFolder(dataDir)}.new`;
  await rm(draft, { recursive: true, force: true });
  checkRoom(dataDir);
  await once(new Worker(new URL("./initialise-worker.js", import.meta.url), { workerData: draft }), "exit");
  await rename(draft, databaseFolder(dataDir));
}
