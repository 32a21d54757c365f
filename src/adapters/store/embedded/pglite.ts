import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { format } from "node:util";
import { PGlite, types } from "@electric-sql/pglite";
import { amcheck } from "@electric-sql/pglite/contrib/amcheck";
import type { PostgresPoolClient } from "kysely";
import pLimit from "p-limit";
import { fromPglite } from "pg-boss";
import type { Backend } from "../backend.js";
import { statementsOn } from "./statements.js";

const SETTINGS = ["shared_buffers=16MB", "max_wal_size=32MB", "min_wal_size=32MB"];

// PGlite's own go through JavaScript a byte at a time.
const BYTES = {
  parsers: { [types.BYTEA]: (text: string) => Buffer.from(text.slice(2), "hex") },
  serializers: { [types.BYTEA]: (bytes: Uint8Array) => `\\x${Buffer.from(bytes).toString("hex")}` },
};

/** After holding the session for this long, a user rests for this long, in which a webhook can be read and stored. */
const REST_MS = 3;

export interface EmbeddedBackend extends Backend {
  /** Aborted, with the reason, once the database can't be used any more. */
  health: AbortController;
}

export async function openPglite(folder: string): Promise<EmbeddedBackend> {
  const lite = await startPglite(folder);
  const health = new AbortController();
  const statements = statementsOn(lite, health);
  const executor = fromPglite(statements as Pick<PGlite, "query" | "exec">);

  // There is one session, so its users take turns: nobody's statement may land in another's transaction.
  // PGlite never yields to the event loop by itself, and a long run of queries would hold up the webhooks.
  const session = pLimit(1);
  function inTurn<T>(use: () => Promise<T>): Promise<T> {
    return session(() => nextTurn().then(use));
  }

  async function query(text: string, values: readonly unknown[]) {
    const { rows, affectedRows } = await statements.query(text, values);
    // Kysely reports the count of changed rows only for a command that changes some.
    return { rows, rowCount: affectedRows, command: "UPDATE" };
  }

  // Only one of Kysely's users is in line at a time, so a job that is being queued never waits for more than that one.
  const others = pLimit(1);
  function lendSession(lend: (client: PostgresPoolClient) => void): Promise<void> {
    return others(async () => {
      const start = performance.now();
      // The type also has an overload for cursors, which nothing here uses.
      await inTurn(() => new Promise<void>((release) => lend({ query, release } as unknown as PostgresPoolClient)));
      if (performance.now() - start > REST_MS) await sleep(REST_MS);
    });
  }

  return {
    profile: "pglite",
    health,
    executor: { executeSql: (text, values) => inTurn(() => executor.executeSql(text, values)) },
    alone: (task) => task(),
    pool: {
      connect: () => new Promise((lend) => void lendSession(lend)),
      // Closing takes a checkpoint, which one that has failed may never get through.
      end: () => inTurn(async () => (health.signal.aborted ? undefined : lite.close())),
    },
  };
}

async function startPglite(folder: string): Promise<PGlite> {
  const startParams = [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ["-c", setting])];
  let complaint: string | undefined;
  function onStderr(line: string): boolean {
    complaint ??= /(?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
    return false;
  }
  try {
    return await PGlite.create(folder, { startParams, extensions: { amcheck }, onStderr, ...BYTES });
  } catch (error) {
    // What it throws names no cause, and may not be an Error.
    throw new Error(
      `the database won't start: ${complaint ?? (error instanceof Error ? error.message : format(error))}`,
    );
  }
}
