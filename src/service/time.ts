import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";

/** The share of its time at which the event loop counts as busy. */
export const BUSY = 0.7;

const turns = pLimit(1);

/** Lets one caller go on in each turn of the event loop, so that webhooks are read between one job's step and the next's. */
export function ownTurn(): Promise<void> {
  return turns(() => nextTurn());
}

/** Sleeps, but no longer than until the signal is aborted. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => {});
}

/** Pauses, and says whether the event loop was busy meanwhile. */
export async function isBusyFor(ms: number, signal?: AbortSignal): Promise<boolean> {
  const since = performance.eventLoopUtilization();
  await pause(ms, signal);
  return performance.eventLoopUtilization(since).utilization > BUSY;
}

/** Runs the task again and again, with this pause before each run, until the signal is aborted. */
export async function repeat(ms: number, signal: AbortSignal, task: () => Promise<void>): Promise<void> {
  for (await pause(ms, signal); !signal.aborted; await pause(ms, signal)) await task();
}
