import pTimeout from "p-timeout";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { LANES } from "../adapters/store/job.js";
import { DEAD, JOB_STATES, type Queue } from "../adapters/store/queue.js";

const QUEUE_DEADLINE_MS = 3000;

export type Metrics = ReturnType<typeof createMetrics>;

/** No label holds a repository's name, or anything that a repository wrote. */
export function createMetrics(queue: Pick<Queue, "backlog">) {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });

  function named<Label extends string>(name: string, help: string, ...labelNames: Label[]) {
    return { name: `dejabug_${name}`, help, labelNames, registers: [registry] };
  }
  const depth = new Gauge(named("queue_jobs", "Jobs in the queue.", "queue", "state"));
  const age = new Gauge(named("queue_age_seconds", "How long the oldest due job has waited.", "queue"));
  const dead = new Gauge(named("dead_letters", "Jobs that used up their retries."));

  /** While the database doesn't answer, depth and age are absent and not zero. */
  async function measureQueue(): Promise<void> {
    const backlog = await pTimeout(queue.backlog(), { milliseconds: QUEUE_DEADLINE_MS }).catch(() => undefined);
    depth.reset();
    age.reset();
    if (!backlog) return;
    const find = (name: string, state: string) => backlog.find((row) => row.queue === name && row.stage === state);
    for (const lane of LANES) {
      for (const state of JOB_STATES) depth.set({ queue: lane, state }, find(lane, state)?.jobs ?? 0);
      age.set({ queue: lane }, find(lane, "due")?.ageSeconds ?? 0);
    }
    dead.set(find(DEAD, "due")?.jobs ?? 0);
  }

  return {
    deliveries: new Counter(named("deliveries_total", "Webhook deliveries.", "event", "result")),
    jobs: new Counter(named("jobs_total", "Runs of a job, by how they ended.", "kind", "result")),
    timeToAnswer: new Histogram({
      ...named("answer_seconds", "From a webhook to the last write that it led to."),
      buckets: [0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 1800],
    }),
    findings: new Counter(named("findings_total", "Findings posted.", "entry", "confidence")),
    withdrawals: new Counter(named("withdrawals_total", "Findings withdrawn with /diagnose wrong.", "entry")),
    headroom: new Gauge(named("rate_limit_remaining", "Calls left of GitHub's hourly limit.", "installation")),
    contentType: registry.contentType,
    render: () => measureQueue().then(() => registry.metrics()),
  };
}
