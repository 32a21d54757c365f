import pLimit, { type LimitFunction } from "p-limit";
import { RateLimited } from "../adapters/github/errors.js";
import { pauseInstallation } from "../adapters/store/installations.js";
import type { Database } from "../adapters/store/store.js";
import { claimWrite } from "../adapters/store/write-budget.js";
import { pause } from "./time.js";

/** Beyond the interval itself. A job that would wait longer makes room for others, and reads again when it is back. */
const LONGEST_WAIT_MS = 5000;

/** Resolves when the installation may write once. */
export type Pacer = (installation: number, signal: AbortSignal) => Promise<void>;

export function createPacer(db: Database, intervalMs: number): Pacer {
  if (intervalMs === 0) return async () => {};
  const lines = new Map<number, LimitFunction>();

  async function awaitTurn(installation: number, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const wait = await claimWrite(db, installation, intervalMs);
      if (wait === 0) return;
      if (wait > intervalMs + LONGEST_WAIT_MS) {
        const until = new Date(Date.now() + wait);
        await pauseInstallation(db, installation, until);
        throw new RateLimited(until);
      }
      await pause(wait, signal);
    }
    throw signal.reason;
  }

  return (installation, signal) => {
    const line = lines.get(installation) ?? pLimit(1);
    lines.set(installation, line);
    return line(awaitTurn, installation, signal);
  };
}
