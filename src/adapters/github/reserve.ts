import type { Octokit } from "@octokit/rest";
import { MINUTE, SECOND } from "../../common/time.js";
import { answerOf, type GitHubAnswer, RateLimited } from "./errors.js";

/** Thrown in place of a read by background work, which has used its share of the rate limit. */
export class ReserveReached extends RateLimited {
  override message = `the rest of GitHub's rate limit is kept for answers until ${this.until.toISOString()}`;
}

/** What is left of one hourly rate limit, as GitHub last said. */
export class Headroom {
  #last = { limit: 0, remaining: 0, renewsAt: 0 };

  /** Returns the calls that are left, if the answer tells. */
  note({ headers }: GitHubAnswer, now: Date): number | undefined {
    const [limit, remaining] = [Number(headers["x-ratelimit-limit"]), Number(headers["x-ratelimit-remaining"])];
    if ((headers["x-ratelimit-resource"] ?? "core") !== "core" || !Number.isFinite(remaining)) return undefined;
    const reset = Number(headers["x-ratelimit-reset"]) * SECOND || now.getTime() + MINUTE;
    // GitHub's clock can be behind ours.
    this.#last = { limit: limit || 0, remaining, renewsAt: Math.max(reset, now.getTime() + SECOND) };
    return remaining;
  }

  /** The calls that can be made before only this share of the limit is left. */
  spare(share: number, now: Date): number {
    const { limit, remaining, renewsAt } = this.#last;
    return now.getTime() < renewsAt ? remaining - share * limit : Number.POSITIVE_INFINITY;
  }

  require(share: number, now: Date): void {
    if (this.spare(share, now) <= 0) throw new ReserveReached(new Date(this.#last.renewsAt));
  }

  /** Keeps this up to date with a client's answers, and stops its reads at the share. Returns its undo. */
  reserve(github: Octokit, share: number, now: () => Date): () => void {
    const guard: Parameters<typeof github.hook.wrap<"request">>[1] = async (send, request) => {
      // Writes go on, or the calls that led to them would be wasted.
      if (request.method === "GET") this.require(share, now());
      try {
        const response = await send(request);
        this.note(response, now());
        return response;
      } catch (error) {
        const answer = answerOf(error);
        if (answer) this.note(answer, now());
        throw error;
      }
    };
    github.hook.wrap("request", guard);
    return () => github.hook.remove("request", guard);
  }
}
