import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { sql } from "kysely";
import { pino } from "pino";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
// The built code, because the embedded database is made by a worker thread.
import { RateLimited } from "../../../dist/adapters/github/errors.js";
import { answerOperator } from "../../../dist/adapters/store/dead-letters.js";
import { reclaimSpace } from "../../../dist/adapters/store/embedded/vacuum.js";
import { pausedInstallations, rememberInstallation } from "../../../dist/adapters/store/installations.js";
import { backgroundJob, issueJob } from "../../../dist/adapters/store/job.js";
import { openStore } from "../../../dist/adapters/store/store.js";
import { createPacer } from "../../../dist/service/pacer.js";
import { MAX_ATTEMPTS } from "../../../dist/service/retry.js";
import { startWorkers } from "../../../dist/service/workers.js";
import type { Store } from "../../../src/adapters/store/store.js";
import { BACKENDS } from "../../e2e/faults.js";
import { type Postgres, startPostgres } from "../../support/postgres.js";
import { MAIN } from "../../support/service.js";
import { until } from "../../support/wait.js";

const log = pino({ level: "silent" });
const LIVE = { delivery: { id: "d", at: 0 } };
const ANY = { count: 10, perInstallation: 10, except: [] };

function job(number: number, more = {}, installation = 1) {
  return issueJob({ installation, repository: { id: installation, owner: "acme", repo: "clusters" }, number }, more);
}

describe.each(BACKENDS)("the %s store", (backend) => {
  let store: Store;
  let dataDir: string;
  let postgres: Postgres | undefined;

  beforeAll(async () => {
    dataDir = await mkdtemp(join(tmpdir(), "dejabug-"));
    postgres = backend === "postgres" ? await startPostgres() : undefined;
    store = await openStore({ dataDir, databaseUrl: postgres?.url }, log);
    store.embedded?.lock.server.on("connection", (socket) => answerOperator(socket, store.queue));
  });
  beforeEach(async () => {
    await store.db.deleteFrom("pgboss.job").execute();
    await store.db.deleteFrom("installations").execute();
  });
  afterAll(async () => {
    await store?.close();
    await postgres?.close();
    await rm(dataDir, { recursive: true });
  });

  const taken = async (limits = ANY) => (await store.queue.take("issues", limits)).map(({ target }) => target.number);

  function work(perform: (run: { job: ReturnType<typeof job> }) => Promise<unknown>) {
    const limits = { issues: { slots: 4, perInstallation: 2 }, background: { slots: 1, perInstallation: 1 } };
    return startWorkers({ store, log, metrics: { jobs: { inc() {} } }, perform, onAbandoned() {}, limits });
  }

  function dejabug(...args: string[]) {
    const env = { DATA_DIR: dataDir, DATABASE_URL: postgres?.url };
    return promisify(execFile)(process.execPath, [MAIN, ...args], { env, cwd: dataDir }).catch((error) => error);
  }

  it("gives out live issues before those that a sweep or a catch-up found", async () => {
    for (const each of [job(1, { due: true }), job(2), job(3, LIVE), job(2, LIVE)]) await store.queue.add([each]);
    const one = { ...ANY, count: 1 };
    expect([await taken(one), await taken(one), await taken(one), await taken(one)]).toEqual([[2], [3], [1], []]);
  });

  it("keeps an issue to one run at a time, also across a rename of its repository", async () => {
    await store.queue.add([job(1)]);
    expect(await taken()).toEqual([1]);
    await store.queue.add([issueJob({ ...job(1).target, repository: { id: 1, owner: "acme", repo: "renamed" } })]);
    expect(await taken()).toEqual([]);
  });

  it("brings a delayed job forward when its issue changes", async () => {
    await store.queue.add([job(1)]);
    const [active] = await store.queue.take("issues", ANY);
    await store.queue.replace(active, new Date(Date.now() + 3_600_000));
    expect(await taken()).toEqual([]);
    await store.queue.add([job(1)]);
    expect(await taken()).toEqual([1]);
  });

  it("runs a live issue while another installation's jobs and background work are stuck", async () => {
    let isDone = false;
    await store.queue.add([backgroundJob("sweep"), ...Array.from({ length: 50 }, (_, number) => job(number, LIVE))]);
    await store.queue.add([job(99, LIVE, 2)]);
    const started: unknown[] = [];
    const workers = work(async ({ job: { target } }) => {
      started.push(target.installation);
      if (target.installation !== 2) await until("the test is over", () => isDone);
    });
    await until("the other installation has run", () => started.includes(2));
    expect(started.filter((installation) => installation === 1)).toHaveLength(2);
    isDone = true;
    await workers.stop(1000);
  });

  it("keeps a job that used up its retries for the operator to list and retry", async () => {
    await store.queue.add([{ ...job(7, LIVE), failures: MAX_ATTEMPTS - 1 }]);
    const workers = work(() => Promise.reject(new Error("Bad Gateway for ghs_abcdefghijklmnop")));
    await until("it is given up", async () => (await store.queue.deadLetters()).length > 0);
    await workers.stop(1000);

    const [letter] = JSON.parse((await dejabug("queue", "list", "--json")).stdout);
    expect(letter).toMatchObject({ kind: "issue", target: "acme/clusters#7", error: "Bad Gateway for [redacted]" });
    expect(await dejabug("queue", "retry", "x")).toMatchObject({
      code: 1,
      stderr: "dejabug: no dead letter has the id x\n",
    });
    expect(await dejabug("queue", "retry")).toMatchObject({ code: 2 });
    expect((await dejabug("queue", "retry", letter.id)).stdout).toBe("Queued again: issue acme/clusters#7\n");
    expect(await store.queue.deadLetters()).toEqual([]);
    expect(await store.queue.take("issues", ANY)).toMatchObject([{ target: { number: 7 }, failures: 0 }]);
  });

  it("postpones an installation that has used up its writes, and no other", async () => {
    for (const id of [1, 2]) await rememberInstallation(store.db, id);
    const recent = Array(495).fill(Date.now() - 120_000);
    await store.db.updateTable("installations").set({ recent_writes: recent }).where("id", "=", 1).execute();
    const pace = createPacer(store.db, 1);
    const { signal } = new AbortController();

    await expect(pace(1, signal)).rejects.toBeInstanceOf(RateLimited);
    await pace(2, signal);
    expect(await pausedInstallations(store.db)).toEqual([1]);
  });

  it.runIf(backend === "postgres")("adds scheduled work once, however many replicas run", async () => {
    // pg-boss looks at the past minute's schedules when it starts, unless some replica has just done so.
    await until("the minute has time left", () => new Date().getUTCSeconds() < 45);
    const now = new Date();
    await store.queue.schedule(`${now.getUTCMinutes()} ${now.getUTCHours()} * * *`, backgroundJob("tick"));
    await sql`update pgboss.schedule set sent_on = now() - interval '1 hour'`.execute(store.db);
    await sql`update pgboss.version set cron_on = null`.execute(store.db);
    const open = () => openStore({ dataDir, databaseUrl: postgres?.url }, log);
    const replicas = await Promise.all([open(), open(), open()]);

    const runs = await until("it is due", async () => {
      const jobs = await store.queue.take("background", ANY);
      return jobs.length > 0 && jobs;
    });
    await Promise.all(replicas.map((replica) => replica.close()));
    expect(runs).toMatchObject([{ kind: "tick" }]);
    expect(await store.queue.backlog()).toMatchObject([{ queue: "background", stage: "running", jobs: 1 }]);
  });

  it.runIf(backend === "embedded")("stops growing once it is vacuumed", async () => {
    const sizes: number[] = [];
    for (let round = 0; round < 6; round++) {
      await store.queue.add(Array.from({ length: 500 }, (_, number) => job(number)));
      await store.queue.finish(await store.queue.take("issues", { ...ANY, count: 500, perInstallation: 500 }));
      await reclaimSpace(store.db);
      const size = sql<{ bytes: number }>`select pg_relation_size('pgboss.job_common') as bytes`;
      sizes.push((await size.execute(store.db)).rows[0].bytes);
    }
    expect(sizes[5]).toBeLessThanOrEqual(sizes[0]);
  });
});
