import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { afterAll, beforeAll, vi } from "vitest";
import { diagnoseRequest } from "../../src/adapters/files/knowledge.js";
import { createClient } from "../../src/adapters/github/client.js";
import { RepoConfigs } from "../../src/adapters/github/configs.js";
import { Lagging } from "../../src/adapters/github/lag.js";
import { Quotas } from "../../src/adapters/github/quotas.js";
import { ReserveReached } from "../../src/adapters/github/reserve.js";
import { rememberInstallation } from "../../src/adapters/store/installations.js";
import { backgroundJob } from "../../src/adapters/store/job.js";
import { StoredSentComments } from "../../src/adapters/store/sent-comments.js";
import type { Store } from "../../src/adapters/store/store.js";
import { MINUTE } from "../../src/common/time.js";
import { perform } from "../../src/service/jobs/index.js";
import { termsOfIssue } from "../../src/service/parse-tasks.js";
import type { Git } from "../../src/source/git.js";
import { BOT, type MemoryGitHub } from "../triage/memory-github.js";

// The service's own jobs and database, on a GitHub in memory and a simulated clock. Importing this sets them up.

const log = pino({ level: "silent" });
let folder: string;
export let store: Store;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "dejabug-"));
  // The embedded database starts a thread from a built file.
  const { openStore } = await import("../../dist/adapters/store/store.js");
  store = await openStore({ dataDir: join(folder, "data") }, log);
  vi.useFakeTimers({ toFake: ["Date"] });
});
afterAll(async () => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  await store?.close();
  await rm(folder, { recursive: true, force: true });
});

/** An installation whose repositories all look like `github`'s. Returns a way to run the ten-minute rounds. */
export async function install(installation: number, github: MemoryGitHub, names: string[], clone?: Git) {
  const repositories = names.map((name, index) => ({ id: installation * 1000 + index, full_name: `acme/${name}` }));
  await rememberInstallation(store.db, installation, new Date(github.time));
  // Every installation uses the same names.
  await store.db.deleteFrom("sent_comments").execute();
  github.repositories = repositories;
  vi.stubGlobal("fetch", (url, init) => github.fetch(url.replace(/\/repos\/acme\/[^/]+/, "/repos/acme/widget"), init));

  const waiting = new Map();
  const add = async (jobs) => {
    for (const job of jobs) waiting.set(JSON.stringify([job.kind, job.target]), job);
  };
  const service = {
    store: { db: store.db, queue: { add, backlog: async () => [] } },
    app: { identity: async () => BOT, asInstallation: (_, { onResponse }) => createClient({ onResponse }) },
    metrics: { headroom: { set() {} }, findings: { inc() {} }, withdrawals: { inc() {} }, solved: { inc() {} } },
    parser: { diagnose: async (request) => diagnoseRequest(request), readTerms: async (text) => termsOfIssue(text) },
    configs: new RepoConfigs(),
    quotas: new Quotas(),
    clones: { open: async () => clone },
    sent: new StoredSentComments(store.db),
    headrooms: new Map(),
    quietEtags: new Map(),
  };

  async function round(): Promise<void> {
    vi.setSystemTime(github.time);
    await add([backgroundJob("list-repositories", { installation })]);
    const later = [];
    for (const [key, job] of waiting) {
      waiting.delete(key);
      const again = await perform({ job, log, signal: new AbortController().signal }, service).catch((error) => {
        if (error instanceof ReserveReached || error instanceof Lagging) return error.until;
        if (error.status === 502) return new Date();
        throw error;
      });
      if (again) await (again.getTime() > github.time ? later.push(job) : add([job]));
    }
    await add(later);
    github.time += 10 * MINUTE;
  }

  /** Resolves to the calls that counted. */
  return async function hour(): Promise<number> {
    const before = github.counted;
    for (let count = 0; count < 6; count++) await round();
    return github.counted - before;
  };
}
