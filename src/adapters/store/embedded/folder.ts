import { once } from "node:events";
import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Logger } from "pino";
import { Failure } from "../../../common/errors.js";
import type { Backend } from "../backend.js";
import { openPglite } from "./pglite.js";

export function databaseFolder(dataDir: string): string {
  return join(dataDir, "database");
}

/** Opens the database in a folder whose lock the caller holds. One that won't open or start is replaced. */
export async function openFolder<T>(dataDir: string, start: (backend: Backend) => Promise<T>, log: Logger): Promise<T> {
  const folder = databaseFolder(dataDir);
  if (existsSync(folder)) {
    try {
      // Without this file PGlite would take the folder for a new one, and write over it.
      if (!existsSync(join(folder, "PG_VERSION"))) throw new Error("PG_VERSION is missing");
      return await start(await openPglite(folder));
    } catch (error) {
      if (error instanceof Failure) throw error;
      const aside = `${folder}.broken-${new Date().toISOString().replaceAll(":", "-")}`;
      await rename(folder, aside);
      log.error({ err: error, aside }, "the database won't open: moved it aside, and will rebuild it from GitHub");
    }
  }
  log.info({ folder }, "creating the database");
  await initialise(folder);
  return start(await openPglite(folder));
}

/** A half-made database never opens again, so it gets its name last. A thread gives back the memory that this takes. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await once(new Worker(new URL("./initialise-worker.js", import.meta.url), { workerData: draft }), "exit");
  await rename(draft, folder);
}
