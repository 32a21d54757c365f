import { randomUUID } from "node:crypto";
import { type Kysely, sql } from "kysely";
import { fromKysely, type JobInsert, type PgBoss } from "pg-boss";
import { batched } from "./batched.js";
import { type Job, jobSchema, LANES, type Lane, type QueuedJob } from "./job.js";
import type { Tables } from "./tables.js";

export const DEAD = "dead";
const HOUR_S = 3600;
const DEAD_LETTER_LIFE_S = 14 * 24 * HOUR_S;
/** Every answer asks for the same indexing job, which nobody is waiting for. */
const BACKGROUND_REST_MS = 100;

/** A job that this process has taken from the queue. */
export interface ActiveJob extends QueuedJob {
  id: string;
}

export interface DeadLetter {
  id: string;
  job: QueuedJob;
  error: string;
  failedAt: Date;
}

export const JOB_STATES = ["due", "delayed", "running"] as const;
type JobState = (typeof JOB_STATES)[number];

export interface Backlog {
  queue: string;
  stage: JobState;
  jobs: number;
  /** Since the oldest fell due. */
  ageSeconds: number;
}

export async function createQueues(boss: PgBoss): Promise<void> {
  await boss.createQueue(DEAD, { retentionSeconds: DEAD_LETTER_LIFE_S });
  for (const lane of LANES) {
    // `stately` is one running and one waiting per key. Retries are `replace`'s: those of pg-boss would add a
    // second waiting job, and can't tell a postponement from a failure.
    await boss.createQueue(lane, {
      policy: "stately",
      retryLimit: 0,
      deadLetter: DEAD,
      expireInSeconds: HOUR_S,
      deleteAfterSeconds: HOUR_S,
    });
  }
}

export class Queue {
  readonly #boss: PgBoss;
  readonly #db: Kysely<Tables>;
  readonly #inserts = {
    issues: batched((jobs: QueuedJob[]) => this.#insert("issues", jobs)),
    background: batched((jobs: QueuedJob[]) => this.#insert("background", jobs), BACKGROUND_REST_MS),
  };
  /** Called when this process has added work. Other replicas find it by polling. */
  onAdded: (lane: Lane) => void = () => {};

  constructor(boss: PgBoss, db: Kysely<Tables>) {
    this.#boss = boss;
    this.#db = db;
  }

  /** Where the same job already waits, that one stands in, and is due at once. */
  async add(jobs: QueuedJob[]): Promise<void> {
    await Promise.all(byLane(jobs).map(([lane, batch]) => this.#inserts[lane](batch)));
  }

  async #insert(lane: Lane, jobs: QueuedJob[]): Promise<void> {
    // The last of a key counts, unless only an earlier one came by webhook.
    const sorted = jobs.map((job) => ({ ...rowOf(job), id: randomUUID() })).sort((a, b) => a.priority - b.priority);
    const rows = [...new Map(sorted.map((row) => [row.singletonKey, row])).values()];
    const added = new Set(await this.#boss.insert(lane, rows, { returnId: true }));
    for (const { data, singletonKey, priority } of rows.filter(({ id }) => !added.has(id))) {
      // What a webhook asks for goes first, and under that delivery's id.
      const [newData, raised] = data.delivery ? [data, { priority }] : [undefined, {}];
      await this.#boss.update(lane, newData, { singletonKey, startAfter: new Date(), ...raised });
    }
    this.onAdded(lane);
  }

  /** Adds the job on this schedule, once, however many replicas ask. */
  async schedule(cron: string, job: QueuedJob): Promise<void> {
    const { data, ...options } = rowOf(job);
    await this.#boss.schedule(job.lane, cron, data, { ...options, key: job.kind });
  }

  async take(lane: Lane, limits: { count: number; perInstallation: number; except: number[] }): Promise<ActiveJob[]> {
    const rows = await this.#boss.fetch(lane, {
      batchSize: limits.count,
      groupConcurrency: limits.perInstallation,
      ignoreGroups: limits.except.map(String),
    });
    return rows.map(({ id, data }) => ({ ...jobOf(data), lane, id }));
  }

  /** Says that these jobs are still running. Returns the ids of those that nobody has taken over. */
  async renew(jobs: ActiveJob[]): Promise<string[]> {
    const answers = await Promise.all(byLane(jobs).map(([lane, batch]) => this.#boss.touch(lane, idsOf(batch))));
    return answers.flatMap(({ settled }) => settled ?? []);
  }

  readonly finish = batched(async (jobs: ActiveJob[]) => {
    for (const [lane, batch] of byLane(jobs)) await this.#boss.deleteJob(lane, idsOf(batch));
  });

  /** Ends this run and queues another, unless one already waits. */
  async replace({ id, ...job }: ActiveJob, startAfter: Date): Promise<void> {
    await this.#db.transaction().execute(async (transaction) => {
      const db = fromKysely(transaction);
      const { settled } = await this.#boss.deleteJob(job.lane, id, { db });
      if (settled?.length) await this.#boss.insert(job.lane, [{ ...rowOf(job), startAfter }], { db });
    });
  }

  /** Running jobs that have not been renewed for this long: their process is gone. */
  async abandoned(silentMs: number): Promise<ActiveJob[]> {
    const rows = await this.#db
      .selectFrom("pgboss.job")
      .select(["id", "name", "data"])
      .$narrowType<{ name: Lane }>()
      .where("name", "in", LANES)
      .where("state", "=", "active")
      .where("heartbeat_on", "<=", sql<Date>`now() - ${silentMs} * interval '1 millisecond'`)
      .execute();
    return rows.map(({ id, name, data }) => ({ ...jobOf(data), lane: name, id }));
  }

  async markDead({ id, lane }: ActiveJob, error: string): Promise<void> {
    await this.#boss.fail(lane, id, { message: error });
  }

  async deadLetters(): Promise<DeadLetter[]> {
    const rows = await this.#boss.findJobs(DEAD);
    return rows.map(({ id, data, sourceName, sourceOutput, createdOn }) => ({
      id,
      job: { ...jobOf(data), lane: sourceName === "issues" ? "issues" : "background" },
      error: sourceOutput && "message" in sourceOutput ? String(sourceOutput.message) : "it ran for too long",
      failedAt: createdOn,
    }));
  }

  async retry({ id, job }: DeadLetter): Promise<void> {
    await this.add([{ ...job, failures: 0 }]);
    await this.#boss.deleteJob(DEAD, id);
  }

  /** Deletes the jobs, dead ones too, whose target has these values. */
  async drop(target: { installation: number; repository?: { id: number } }): Promise<void> {
    await this.#db
      .deleteFrom("pgboss.job")
      .where(sql<boolean>`data @> ${JSON.stringify({ target })}::text::jsonb`)
      .execute();
  }

  /** One row for each lane and state that has jobs, and one for the dead letters. */
  backlog(): Promise<Backlog[]> {
    return this.#db
      .selectFrom("pgboss.job")
      .select([
        "name as queue",
        sql<JobState>`case when state = 'active' then 'running' when start_after > now() then 'delayed' else 'due' end`.as(
          "stage",
        ),
        sql<number>`count(*)`.as("jobs"),
        sql<number>`extract(epoch from now() - min(start_after))::float8`.as("ageSeconds"),
      ])
      .where("name", "in", [...LANES, DEAD])
      .where("state", "in", ["created", "active"])
      .groupBy(["queue", "stage"])
      .execute();
  }

  /** Rejects unless both the database and pg-boss's tables answer. */
  async check(): Promise<void> {
    await this.#db.selectFrom("pgboss.job").select("id").limit(1).execute();
  }
}

function byLane<T extends QueuedJob>(jobs: T[]): [Lane, T[]][] {
  return [...new Set(jobs.map(({ lane }) => lane))].map((lane) => [lane, jobs.filter((job) => job.lane === lane)]);
}

function idsOf(jobs: ActiveJob[]): string[] {
  return jobs.map(({ id }) => id);
}

function rowOf({ lane: _, ...job }: QueuedJob) {
  const { installation, repository, number } = job.target;
  return {
    data: job,
    // By id, since a repository can be renamed while one of its jobs runs.
    singletonKey: [job.kind, installation, repository?.id, number].join(":"),
    // Somebody is waiting for what a webhook asked for; nobody is for what a sweep or a catch-up found.
    priority: job.delivery ? 1 : 0,
    ...(installation !== undefined && { group: { id: String(installation) } }),
  } satisfies JobInsert;
}

/** What can't be read gets a kind that nothing runs, and so ends among the dead letters. */
function jobOf(data: unknown): Job {
  return jobSchema.safeParse(data).data ?? { kind: "unreadable", target: {}, failures: 0 };
}
