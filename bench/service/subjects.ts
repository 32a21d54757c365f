import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type App, prepareApp } from "../../test/support/app.js";
import type { Issue } from "../../test/support/github.js";
import { freePort } from "../../test/support/http.js";
import { POSTGRES_BIN, startPostgres } from "../../test/support/postgres.js";
import { AZURE, knownReport } from "../../test/support/reports.js";
import type { Env } from "../../test/support/service.js";
import type { Delivery } from "../../test/support/webhooks.js";
import type { Acknowledgement, Load } from "./sender.js";

const SETTLE_MS = 600_000;
const QUIET_MS = 200;

export const STORES = POSTGRES_BIN ? ["embedded", "PostgreSQL"] : ["embedded"];
export const BASELINE = "plain Probot";

/** Something that takes webhooks. It gets none but those that the benchmark sends. */
export interface Subject {
  app: App;
  url: string;
  settled(): Promise<void>;
}

export async function withSubject<T>(
  name: string,
  env: Env,
  measure: (subject: Subject) => Promise<T>,
  prepare?: (app: App) => void,
): Promise<T> {
  console.error(`  ${name}`);
  const postgres = name === "PostgreSQL" ? await startPostgres() : undefined;
  const app = await prepareApp({ repos: [AZURE], env: { DATABASE_URL: postgres?.url, ...env } });
  let baseline: ChildProcess | undefined;
  try {
    prepare?.(app);
    if (name === BASELINE) {
      const port = await freePort();
      baseline = await startScript("plain-probot.ts", { ...app.env, HOST: "127.0.0.1", PORT: String(port) });
      return await measure({ app, url: `http://127.0.0.1:${port}`, settled: async () => {} });
    }
    const service = await app.spawn();
    await service.ready();
    await settled(app);
    return await measure({ app, url: service.url, settled: () => settled(app) });
  } finally {
    baseline?.kill("SIGKILL");
    await app.close();
    await postgres?.close();
  }
}

/** Asking the service costs it time, so it is asked only when it has left GitHub alone for a moment. */
async function settled(app: App): Promise<void> {
  while (Date.now() - (app.github.calls.at(-1)?.at ?? 0) < QUIET_MS) await sleep(QUIET_MS);
  await app.settled(SETTLE_MS);
}

export function cpuSeconds(app: App): Promise<number> {
  return app.service().metric("process_cpu_seconds_total");
}

export async function bytesIn(folder: string): Promise<number> {
  const names = await readdir(folder, { recursive: true }).catch(() => []);
  const files = await Promise.all(names.map((name) => stat(join(folder, name)).catch(() => undefined)));
  return files.reduce((bytes, file) => bytes + (file?.size ?? 0), 0);
}

export async function sendLoad(load: Load) {
  const sender = await startScript("sender.ts");
  sender.send(load);
  const [answers] = (await once(sender, "message")) as [Acknowledgement[]];
  const times = answers.map(({ ms }) => ms);
  return {
    acknowledged: answers.filter(({ status }) => status === 200).length,
    "p50 ms": percentile(times, 0.5),
    "p99 ms": percentile(times, 0.99),
  };
}

/** The usual report, with so many lines of a log that says nothing. */
export function longReport(lines: number) {
  const { title, body } = knownReport();
  const log = Array.from(
    { length: lines },
    (_, line) => `Sep 20 08:15:00 aks-general-k4d9p containerd[912]: pulled layer ${line} of the image`,
  );
  return { title, body: [body, "```", ...log, "```"].join("\n") };
}

async function startScript(name: string, env?: Env): Promise<ChildProcess> {
  const child = fork(new URL(name, import.meta.url), { env });
  await once(child, "message");
  return child;
}

export async function openUndelivered({ github }: App, count: number, report = knownReport()) {
  const issues: Issue[] = [];
  const deliveries: Delivery[] = [];
  while (issues.length < count) {
    issues.push(await github.openIssue(report));
    deliveries.push(github.relay.deliveries.findLast(({ body }) => body.startsWith('{"action":"opened"')) as Delivery);
  }
  return { issues, deliveries };
}

export function percentile(values: number[], share: number): number {
  return Math.round(values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]);
}
