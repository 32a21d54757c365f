import type { ActiveJob, Queue } from "../adapters/store/queue.js";

export const RENEW_EVERY_MS = 2000;
/** As long as GitHub takes to give up on a request, so that a dead process's last write has landed or never will. */
export const ABANDONED_AFTER_MS = 10_000;
const TRUSTED_FOR_MS = 3000;

/** The job stops through no fault of its own. */
export class Interrupted extends Error {}

/** This process's hold on a job. If it isn't renewed, any replica may run the job again. */
export interface Lease {
  job: ActiveJob;
  controller: AbortController;
  renewedAt: number;
}

export class Leases {
  readonly #queue: Pick<Queue, "renew">;
  readonly #held = new Map<string, Lease>();

  constructor(queue: Pick<Queue, "renew">) {
    this.#queue = queue;
  }

  /** `askedAt` is when the job was asked for, by `performance.now()`. */
  hold(job: ActiveJob, askedAt: number): Lease {
    const lease = { job, controller: new AbortController(), renewedAt: askedAt };
    this.#held.set(job.id, lease);
    return lease;
  }

  release({ job }: Lease): void {
    this.#held.delete(job.id);
  }

  holds({ id }: ActiveJob): boolean {
    return this.#held.has(id);
  }

  async renew(leases = [...this.#held.values()]): Promise<void> {
    const askedAt = performance.now();
    const kept = new Set(await this.#queue.renew(leases.map(({ job }) => job)));
    for (const lease of leases) {
      if (kept.has(lease.job.id)) lease.renewedAt = askedAt;
      else lease.controller.abort(new Interrupted("the job was taken over or dropped"));
    }
  }

  /** Before a write: a process that was frozen or cut off must not add to what its successor has written. */
  async confirm(lease: Lease): Promise<void> {
    const { signal } = lease.controller;
    while (!signal.aborted && performance.now() - lease.renewedAt > TRUSTED_FOR_MS) await this.renew([lease]);
    signal.throwIfAborted();
  }

  /** Those jobs throw the reason in place of their next call to GitHub. */
  interrupt(reason: Error, applies: (job: ActiveJob) => boolean = () => true): void {
    for (const { job, controller } of this.#held.values()) if (applies(job)) controller.abort(reason);
  }
}
