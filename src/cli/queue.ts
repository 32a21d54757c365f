import { existsSync } from "node:fs";
import { askHolder, type DeadLetterSummary, type OperatorRequest, operate } from "../adapters/store/dead-letters.js";
import { databaseFolder } from "../adapters/store/embedded/folder.js";
import { connectToHolder } from "../adapters/store/embedded/lock.js";
import { openStore } from "../adapters/store/store.js";
import { Failure, UsageError } from "../common/errors.js";
import { loadEnvFile, readStoreEnv } from "../service/env.js";
import { createLog } from "../service/log.js";

export async function list(options: { json?: boolean }): Promise<void> {
  const letters = await ask({});
  if (options.json) console.log(JSON.stringify(letters, null, 2));
  else if (letters.length === 0) console.error("No dead letters.");
  else
    for (const { id, failedAt, kind, target, error } of letters)
      console.log([id, failedAt, kind, target, error.replace(/\s+/g, " ")].join("  "));
}

export async function retry(ids: string[], options: { all?: boolean }): Promise<void> {
  if (Boolean(options.all) === ids.length > 0) throw new UsageError("give ids from `dejabug queue list`, or --all");
  const letters = await ask({ retry: options.all ? "all" : ids });
  if (letters.length === 0) console.error("No dead letters.");
  for (const { kind, target } of letters) console.log(`Queued again: ${kind} ${target}`);
}

async function ask(request: OperatorRequest): Promise<DeadLetterSummary[]> {
  loadEnvFile();
  const { DATA_DIR: dataDir, DATABASE_URL: databaseUrl } = readStoreEnv(process.env);
  if (!databaseUrl) {
    if (!existsSync(databaseFolder(dataDir)))
      throw new Failure(`${dataDir} holds no database: set DATA_DIR or DATABASE_URL as for the service`);
    const holder = await connectToHolder(dataDir);
    if (holder) return askHolder(holder, request);
  }
  const store = await openStore({ dataDir, databaseUrl }, createLog("warn"));
  return operate(store.queue, request).finally(store.close);
}
