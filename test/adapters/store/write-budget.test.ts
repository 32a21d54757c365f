import fc from "fast-check";
import { expect, it } from "vitest";
import { waitBeforeWrite } from "../../../src/adapters/store/write-budget.js";

it("lets the first write go at once, and the next after the interval", () => {
  expect(waitBeforeWrite([], 5000, 1000)).toBe(0);
  expect(waitBeforeWrite([4700], 5000, 1000)).toBe(700);
  expect(waitBeforeWrite([4000], 5000, 1000)).toBe(0);
});

it("keeps any run of writes under 80 a minute and 500 an hour", () => {
  const gaps = fc.array(fc.nat(1500), { minLength: 1100, maxLength: 1100 });
  const property = fc.property(fc.integer({ min: 1, max: 2000 }), gaps, (interval, idle) => {
    const writes: number[] = [];
    for (const gap of idle) {
      const now = (writes.at(-1) ?? 0) + gap;
      writes.push(now + waitBeforeWrite(writes, now, interval));
    }
    const shortestSpanOf = (count: number) =>
      Math.min(...writes.slice(count - 1).map((at, index) => at - writes[index]));
    expect(shortestSpanOf(2)).toBeGreaterThanOrEqual(interval);
    expect(shortestSpanOf(80)).toBeGreaterThanOrEqual(60_000);
    expect(shortestSpanOf(500)).toBeGreaterThanOrEqual(3_600_000);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
