import type { Logger } from "pino";
import { BUSY, pause } from "./time.js";

/** For jobs that another replica added, or that have fallen due. */
const POLL_MS = 500;
/** Between two looks at the queue, so that under load each look takes many jobs. */
const BETWEEN_LOOKS_MS = 25;
/** Jobs that start together do each step together, and a webhook that comes then waits for all of them. */
const MAX_AT_ONCE = 8;

/** Keeps up to `slots` jobs running. `start` takes at most so many from the queue, and returns their runs. */
export function startDispatcher(slots: number, start: (free: number) => Promise<Promise<void>[]>, log: Logger) {
  const running = new Set<Promise<void>>();
  let alarm = new AbortController();
  let stopped = false;
  let failing = false;
  let addedAt = Number.NEGATIVE_INFINITY;

  function wake(): void {
    alarm.abort("woken");
  }

  async function fill(): Promise<void> {
    try {
      for (const run of await start(Math.min(slots - running.size, MAX_AT_ONCE))) {
        running.add(run);
        void run.then(() => running.delete(run)).then(wake);
        // A batch can be cut short by one installation's share, with others' jobs still behind it.
        wake();
      }
      failing = false;
    } catch (error) {
      if (!failing) log.error({ err: error }, "can't take jobs from the queue: will keep trying");
      failing = true;
    }
  }

  async function loop(): Promise<void> {
    while (!stopped) {
      alarm = new AbortController();
      if (running.size < slots) await fill();
      await (performance.now() - addedAt < POLL_MS ? yieldWhileBusy() : pause(BETWEEN_LOOKS_MS));
      await pause(POLL_MS, alarm.signal);
    }
    await Promise.all(running);
  }

  const ended = loop();
  return {
    /** Says that a job was added. */
    wake(): void {
      addedAt = performance.now();
      wake();
    },
    /** Resolves when the last run has ended. */
    stop(): Promise<void> {
      stopped = true;
      wake();
      return ended;
    },
  };
}

/** Jobs can wait and webhooks can't. While those come and the event loop is busy, jobs start only every `POLL_MS`. */
async function yieldWhileBusy(): Promise<void> {
  const since = performance.eventLoopUtilization();
  const deadline = performance.now() + POLL_MS;
  do await pause(BETWEEN_LOOKS_MS);
  while (performance.eventLoopUtilization(since).utilization > BUSY && performance.now() < deadline);
}
