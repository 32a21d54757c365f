import pTimeout from "p-timeout";
import type { Logger } from "pino";
import { answerOf, RateLimited } from "../adapters/github/errors.js";
import { pausedInstallations, pauseInstallation } from "../adapters/store/installations.js";
import type { Job, Lane } from "../adapters/store/job.js";
import type { ActiveJob } from "../adapters/store/queue.js";
import type { Store } from "../adapters/store/store.js";
import { fullName } from "../common/references.js";
import { startDispatcher } from "./dispatcher.js";
import { ABANDONED_AFTER_MS, Interrupted, type Lease, Leases, RENEW_EVERY_MS } from "./leases.js";
import { safeMessage } from "./log.js";
import type { Metrics } from "./metrics.js";
import { MAX_ATTEMPTS, retryDecisionOf } from "./retry.js";
import { repeat } from "./time.js";

/** One run of a job. */
export interface Run {
  job: Job;
  log: Logger;
  /** Aborted when the run should end early. Throwing its reason puts the job back. */
  signal: AbortSignal;
  /** Rejects unless this process still holds the job. */
  confirm: () => Promise<void>;
}

export interface WorkerOptions {
  store: Store;
  log: Logger;
  metrics: Pick<Metrics, "jobs">;
  /** May resolve to a time at which to run the job again. */
  perform: (run: Run) => Promise<Date | undefined>;
  /** This job's process died, and may have taken deliveries with it. Awaited before the job is put back. */
  onAbandoned: (job: Job) => Promise<void>;
  /** `slots` holds for this process, `perInstallation` for all replicas together. */
  limits: Record<Lane, { slots: number; perInstallation: number }>;
}

/** Takes jobs from the queue, runs them, and records how they ended. */
export function startWorkers({ store: { db, queue }, log, metrics, perform, onAbandoned, limits }: WorkerOptions) {
  const leases = new Leases(queue);
  const upkeep = new AbortController();

  function dispatch(lane: Lane) {
    const { slots, perInstallation } = limits[lane];
    async function start(count: number) {
      const except = await pausedInstallations(db);
      const askedAt = performance.now();
      const jobs = await queue.take(lane, { count, perInstallation, except });
      return jobs.map((job) => run(leases.hold(job, askedAt)));
    }
    return startDispatcher(slots, start, log);
  }

  async function run(lease: Lease): Promise<void> {
    const { job, controller } = lease;
    const jobLog = logFor(job);
    try {
      const result = await perform({
        job,
        log: jobLog,
        signal: controller.signal,
        confirm: () => leases.confirm(lease),
      }).then(
        (again) => complete(job, again),
        (error) => settle(job, error, jobLog),
      );
      metrics.jobs.inc({ kind: job.kind, result });
    } catch (error) {
      jobLog.warn({ err: error }, "can't record how the job ended: it will run again");
    } finally {
      leases.release(lease);
    }
  }

  async function complete(job: ActiveJob, again: Date | undefined): Promise<string> {
    await (again ? queue.replace({ ...job, delivery: undefined, failures: 0 }, again) : queue.finish([job]));
    return "done";
  }

  async function settle(job: ActiveJob, error: unknown, jobLog: Logger): Promise<string> {
    const decision = retryDecisionOf(error, job.failures);
    if (decision.result === "gone") {
      jobLog.info({ reason: decision.reason }, "skipped");
      await queue.finish([job]);
    } else if (decision.result === "dead") {
      jobLog.error({ err: error }, "gave up: see `dejabug queue list`");
      await queue.markDead(job, safeMessage(error));
    } else {
      const { result, startAfter, failures } = decision;
      if (result === "failed") jobLog.warn({ err: error, failures, startAfter }, "failed: will try again");
      else jobLog.info({ reason: safeMessage(error), startAfter }, result);
      if (result === "postponed" && answerOf(error)) await holdBack(job.target.installation, startAfter);
      await queue.replace({ ...job, failures }, startAfter);
    }
    return decision.result;
  }

  /** GitHub's limits hold for the whole installation, and it bans Apps that carry on. */
  async function holdBack(installation: number | undefined, until: Date): Promise<void> {
    if (installation === undefined) return;
    leases.interrupt(new RateLimited(until), (job) => job.target.installation === installation);
    await pauseInstallation(db, installation, until);
  }

  /** Counts as a failure, so that a job that kills its process doesn't do so for ever. */
  async function recoverAbandoned(): Promise<void> {
    for (const job of await queue.abandoned(ABANDONED_AFTER_MS)) {
      if (leases.holds(job)) continue;
      logFor(job).warn("the job's process ended while it ran");
      await onAbandoned(job);
      if (job.failures + 1 >= MAX_ATTEMPTS) await queue.markDead(job, "its process ended while it ran");
      else await queue.replace({ ...job, failures: job.failures + 1 }, new Date());
    }
  }

  function logFor({ kind, delivery, target: { installation, repository, number } }: Job): Logger {
    const name = repository && fullName(repository);
    return log.child({ job: kind, delivery: delivery?.id, installation, repository: name, issue: number });
  }

  // An outage of the database is the dispatchers' to report.
  const unreported = (error: unknown) => log.debug({ err: error }, "can't look after running jobs");
  void repeat(RENEW_EVERY_MS, upkeep.signal, () => leases.renew().catch(unreported));
  void repeat(RENEW_EVERY_MS / 2, upkeep.signal, () => recoverAbandoned().catch(unreported));

  const lanes = { issues: dispatch("issues"), background: dispatch("background") };
  queue.onAdded = (lane) => lanes[lane].wake();

  return {
    /** Lets running issues finish for `graceMs`, and then puts them back. Background work is put back at once. */
    async stop(graceMs: number): Promise<void> {
      const stopping = new Interrupted("the service is stopping");
      const ended = Promise.all([lanes.issues.stop(), lanes.background.stop()]);
      leases.interrupt(stopping, (job) => job.lane === "background");
      await pTimeout(ended, { milliseconds: graceMs }).catch(() => leases.interrupt(stopping));
      await ended;
      upkeep.abort();
    },
  };
}
