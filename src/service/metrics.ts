import pTimeout from "p-timeout";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { bundledKnowledge } from "../adapters/files/knowledge.js";
import { allDigestCounts } from "../adapters/store/digest-counts.js";
import { LANES } from "../adapters/store/job.js";
import { DEAD, JOB_STATES } from "../adapters/store/queue.js";
import type { Store } from "../adapters/store/store.js";

const DATABASE_DEADLINE_MS = 3000;

export type Metrics = ReturnType<typeof createMetrics>;

/** No label holds a repository's name, or anything that a repository wrote. */
export function createMetrics({ db, queue }: Store) {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });

  function named<Label extends string>(name: string, help: string, ...labelNames: Label[]) {
    return { name: `dejabug_${name}`, help, labelNames, registers: [registry] };
  }
  const depth = new Gauge(named("queue_jobs", "Jobs in the queue.", "queue", "state"));
  const age = new Gauge(named("queue_age_seconds", "How long the oldest due job has waited.", "queue"));
  const dead = new Gauge(named("dead_letters", "Jobs that used up their retries."));
  const items = new Gauge(named("digest_items", "Items in the latest digests.", "section"));
  const outcomes = new Gauge(named("digest_entries", "How entries did, by the latest digests.", "entry", "outcome"));

  /** While the database doesn't answer, depth and age are absent and not zero. */
  async function measureQueue(): Promise<void> {
    const backlog = await pTimeout(queue.backlog(), { milliseconds: DATABASE_DEADLINE_MS }).catch(() => undefined);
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

  /** Summed over the repositories that have a digest. */
  async function measureDigests(): Promise<void> {
    const digests = await pTimeout(allDigestCounts(db), { milliseconds: DATABASE_DEADLINE_MS }).catch(() => []);
    items.reset();
    outcomes.reset();
    for (const { sections, entries } of digests) {
      for (const [section, count] of Object.entries(sections)) items.inc({ section }, count);
      for (const [entry, counts] of Object.entries(entries))
        for (const [outcome, count] of Object.entries(counts)) outcomes.inc({ entry, outcome }, count);
    }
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
    solved: new Counter(named("solved_total", "Findings that helped, by /diagnose solved.", "entry")),
    headroom: new Gauge(named("rate_limit_remaining", "Calls left of GitHub's hourly limit.", "installation")),
    contentType: registry.contentType,
    render: () => Promise.all([measureQueue(), measureDigests()]).then(() => registry.metrics()),
  };
}

/** A repository's own entries all count as one. */
export function entryLabel({ id, bundled }: { id: string; bundled?: boolean }): string {
  return (bundled ?? bundledKnowledge().entries.some((entry) => entry.id === id)) ? id : "own";
}
