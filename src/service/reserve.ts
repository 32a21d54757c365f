import type { Octokit } from "@octokit/rest";
import { RateLimited } from "../adapters/github/errors.js";
import { MINUTE, SECOND } from "../common/time.js";

/** For background work: once only this share of the rate limit is left, the next call postpones the job. */
export function leavingReserve(github: Octokit, share: number): Octokit {
  let renewedAt: Date | undefined;
  github.hook.before("request", () => {
    if (renewedAt) throw new RateLimited(renewedAt);
  });
  github.hook.after("request", ({ headers }) => {
    const isLow = Number(headers["x-ratelimit-remaining"]) < share * Number(headers["x-ratelimit-limit"]);
    if (isLow) renewedAt = new Date(Math.max(Number(headers["x-ratelimit-reset"]) * SECOND || 0, Date.now() + MINUTE));
  });
  return github;
}
