import { expect, it } from "vitest";
import { RateLimited } from "../../src/adapters/github/errors.js";
import { Interrupted } from "../../src/service/leases.js";
import { MAX_ATTEMPTS, retryDecisionOf } from "../../src/service/retry.js";

const NOW = new Date(0);
const LAST = MAX_ATTEMPTS - 1;

it("doubles the wait after each failure, and gives up after the last attempt", () => {
  for (let failures = 0; failures < LAST; failures++) {
    const decision = retryDecisionOf(new Error("timeout"), failures, NOW);
    expect(decision).toMatchObject({ result: "failed", failures: failures + 1 });
    expect(decision.startAfter.getTime()).toBeGreaterThanOrEqual(2000 * 2 ** failures);
    expect(decision.startAfter.getTime()).toBeLessThanOrEqual(2500 * 2 ** failures);
  }
  expect(retryDecisionOf(new Error("timeout"), LAST, NOW)).toEqual({ result: "dead" });
});

it("uses up no attempt for a rate limit or a shutdown", () => {
  const until = new Date(60_000);
  expect(retryDecisionOf(new RateLimited(until), LAST, NOW)).toEqual({
    result: "postponed",
    startAfter: until,
    failures: LAST,
  });
  expect(retryDecisionOf(new Interrupted(), LAST, NOW)).toEqual({
    result: "interrupted",
    startAfter: NOW,
    failures: LAST,
  });
});
