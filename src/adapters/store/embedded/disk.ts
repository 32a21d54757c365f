import { randomBytes } from "node:crypto";
import { accessSync, appendFileSync, closeSync, constants, openSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure, messageOf } from "../../../common/errors.js";

// PGlite's errors don't tell a fault of the disk from one of the database, so these ask the disk.

/** A little more than a new database takes. */
const ROOM_MB = 48;

const REMEDIES: Record<string, string> = {
  ENOSPC: `its disk is full, so free at least ${ROOM_MB} MB`,
  EACCES: "this user may not read and write all of it, so run dejabug as its owner, or chown it",
};

/** Throws unless this process may read and write all of the database's folder. */
export function checkAccess(folder: string): void {
  function check(parent: string): void {
    accessSync(parent, constants.W_OK);
    for (const entry of readdirSync(parent, { withFileTypes: true })) {
      const path = join(parent, entry.name);
      if (entry.isDirectory()) check(path);
      else closeSync(openSync(path, "r+"));
    }
  }
  try {
    check(folder);
  } catch (error) {
    throw unusable(dirname(folder), error);
  }
}

/** Throws unless there is room for a new database. It writes, since the free space says nothing of a quota. */
export function checkRoom(dataDir: string): void {
  const probe = join(dataDir, "room");
  const megabyte = randomBytes(2 ** 20);
  try {
    for (let written = 0; written < ROOM_MB; written++) appendFileSync(probe, megabyte);
  } catch (error) {
    throw unusable(dataDir, error);
  } finally {
    rmSync(probe, { force: true });
  }
}

export function unusable(dataDir: string, error: unknown): Failure {
  const remedy = REMEDIES[(error as NodeJS.ErrnoException).code ?? ""];
  const cause = remedy ? `${remedy} (${messageOf(error)})` : messageOf(error);
  return new Failure(`can't use ${dataDir} as DATA_DIR: ${cause}`);
}
