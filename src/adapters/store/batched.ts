/** Calls that arrive while `flush` is busy share its next run, so that a burst costs a few statements, not one each. */
export function batched<T>(flush: (items: T[]) => Promise<void>): (items: T[]) => Promise<void> {
  let previous: Promise<unknown> = Promise.resolve();
  let next: { parts: T[][]; done: Promise<void> } | undefined;

  return (items) => {
    if (!next) {
      const parts: T[][] = [];
      const done = previous.then(() => {
        next = undefined;
        return flush(parts.flat());
      });
      previous = done.catch(() => {});
      next = { parts, done };
    }
    next.parts.push(items);
    return next.done;
  };
}
