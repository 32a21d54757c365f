import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../../common/errors.js";

/** Keeps one process's writes, which it makes one at a time, `WRITE_INTERVAL_MS` apart. */
export function createPacer(setting: string | undefined): () => Promise<void> {
  const interval = Number(setting || 1000);
  if (!Number.isInteger(interval) || interval < 0)
    throw new Failure("WRITE_INTERVAL_MS should be a whole number of milliseconds");
  let next = 0;
  return async () => {
    await sleep(Math.max(0, next - Date.now()));
    next = Date.now() + interval;
  };
}
