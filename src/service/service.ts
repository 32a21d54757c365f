import { once } from "node:events";
import { join } from "node:path";
import pTimeout from "p-timeout";
import type { Logger } from "pino";
import { createAttachmentReader } from "../adapters/attachments/reader.js";
import { CloneFolder } from "../adapters/git/clone-folder.js";
import { RepoConfigs } from "../adapters/github/configs.js";
import { Quotas } from "../adapters/github/quotas.js";
import { Damage } from "../adapters/store/embedded/faults.js";
import { StoredSentComments } from "../adapters/store/sent-comments.js";
import { openStore, type Store } from "../adapters/store/store.js";
import { startCatchUps } from "./catch-ups.js";
import { keepClones } from "./clones/upkeep.js";
import type { ServiceContext } from "./context.js";
import { maintainEmbedded } from "./embedded.js";
import type { Env } from "./env.js";
import { GitHubApp } from "./github-app.js";
import { perform } from "./jobs/index.js";
import { expectLateComment } from "./jobs/issue.js";
import { createMetrics } from "./metrics.js";
import { createPacer } from "./pacer.js";
import { createParser } from "./parser.js";
import { startServer } from "./server.js";
import { startWorkers } from "./workers.js";

/** Together these stay under the ten seconds that Docker waits before it kills. */
const STOP_MS = { finishing: 6000, draining: 8000, closing: 1000 };

/** Runs the App until `stop` is aborted. Rejects if it can't start or can't go on. */
export async function runService(env: Env, log: Logger, stop: AbortSignal): Promise<void> {
  try {
    await runOnStore(env, log, stop);
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    // Only once: a failing disk would otherwise fill up with damaged databases.
    if (!stop.aborted) await runOnStore(env, log, stop);
  }
}

async function runOnStore(env: Env, log: Logger, stop: AbortSignal): Promise<void> {
  const store = await openStore({ dataDir: env.DATA_DIR, databaseUrl: env.DATABASE_URL }, log);
  const failed = store.embedded?.health.signal;
  try {
    await serve(env, store, log, failed ? AbortSignal.any([stop, failed]) : stop);
  } finally {
    if (failed?.aborted) await store.close();
    else
      await pTimeout(store.close(), { milliseconds: STOP_MS.closing }).catch((error) =>
        log.warn({ err: error }, "can't close the database"),
      );
  }
  failed?.throwIfAborted();
}

async function serve(env: Env, store: Store, log: Logger, stop: AbortSignal): Promise<void> {
  const service: ServiceContext = {
    store,
    app: new GitHubApp(env),
    metrics: createMetrics(store),
    pace: createPacer(store.db, env.WRITE_INTERVAL_MS),
    configs: new RepoConfigs(),
    clones: new CloneFolder(join(env.DATA_DIR, "clones"), { each: env.MAX_CLONE_MB, total: env.MAX_ALL_CLONES_MB }),
    quotas: new Quotas(),
    sent: new StoredSentComments(store.db),
    headrooms: new Map(),
    quietEtags: new Map(),
    parser: createParser(),
    attachments: createAttachmentReader({ apiUrl: env.GITHUB_API_URL }),
  };

  const onMissed = await startCatchUps(store, stop);
  const server = await startServer(env, service, log, onMissed);
  const workers = startWorkers({
    store,
    log,
    metrics: service.metrics,
    perform: (run) => perform(run, service),
    onAbandoned: (job) => expectLateComment(job, service).then(onMissed),
    limits: {
      // Paced jobs queue up for their turn to write, and what they have read grows old meanwhile.
      issues: { slots: 64, perInstallation: env.WRITE_INTERVAL_MS > 0 ? 4 : 48 },
      background: { slots: 4, perInstallation: 2 },
    },
  });
  const stopClones = keepClones(service, log);
  log.info({ host: env.HOST, port: env.PORT, database: store.embedded ? env.DATA_DIR : "PostgreSQL" }, "listening");

  try {
    if (store.embedded) await maintainEmbedded(store, store.embedded, log, stop);
    else if (!stop.aborted) await once(stop, "abort");
  } finally {
    log.info("stopping");
    await pTimeout(Promise.all([server.stop(), workers.stop(STOP_MS.finishing), stopClones()]), {
      milliseconds: STOP_MS.draining,
    }).catch(() => log.warn("stopped with work under way: it will run again"));
  }
}
