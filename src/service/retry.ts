import { classify } from "../adapters/github/errors.js";
import { Lagging } from "../adapters/github/lag.js";
import { Interrupted } from "./leases.js";

export const MAX_ATTEMPTS = 10;
const FIRST_BACKOFF_MS = 2000;

export type RetryDecision =
  | { result: "gone"; reason: string }
  | { result: "postponed" | "interrupted" | "failed"; startAfter: Date; failures: number }
  | { result: "dead" };

/** What becomes of a job that threw this, after so many earlier failures. Only a failure uses up an attempt. */
export function retryDecisionOf(error: unknown, failures: number, now = new Date()): RetryDecision {
  if (error instanceof Interrupted) return { result: "interrupted", startAfter: now, failures };
  if (error instanceof Lagging) return { result: "postponed", startAfter: error.until, failures };
  const failure = classify(error, now);
  if (failure.kind === "gone") return { result: "gone", reason: failure.reason };
  if (failure.kind === "rate-limited") return { result: "postponed", startAfter: failure.until, failures };
  if (failures + 1 >= MAX_ATTEMPTS) return { result: "dead" };

  const backoff = FIRST_BACKOFF_MS * 2 ** failures * (1 + Math.random() / 4);
  return { result: "failed", startAfter: new Date(now.getTime() + backoff), failures: failures + 1 };
}
