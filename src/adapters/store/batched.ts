import { setTimeout as sleep } from "node:timers/promises";

/**
 * Calls that arrive while `flush` is busy, or rests after a run, share its next run. So a burst costs a few statements,
 * not one each.
 */
export function batched<T>(flush: (items: T[]) => Promise<void>, restMs = 0): (items: T[]) => Promise<void> {
  let previous: Promise<unknown> = Promise.resolve();
  let next: { parts: T[][]; done: Promise<void> } | undefined;

  return (items) => {
    if (!next) {
      const parts: T[][] = [];
      const done = previous.then(() => {
        next = undefined;
        return flush(parts.flat());
      });
      previous = done.catch(() => {}).then(() => (restMs > 0 ? sleep(restMs) : undefined));
      next = { parts, done };
    }
    next.parts.push(items);
    return next.done;
  };
}
