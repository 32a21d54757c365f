import { z } from "zod";
import { messageOf } from "../../common/errors.js";
import { SECOND } from "../../common/time.js";

const answerSchema = z.object({
  status: z.number(),
  headers: z.record(z.string(), z.union([z.string(), z.number()]).optional()),
});
const failedCallSchema = z.object({ response: answerSchema });

export type GitHubAnswer = z.infer<typeof answerSchema>;

export type ErrorKind =
  /** Nothing is wrong with the work: it has to wait. */
  | { kind: "rate-limited"; until: Date }
  /** There is nothing left to work on, and trying again won't change that. */
  | { kind: "gone"; reason: string }
  | { kind: "failed" };

/** Thrown in place of a call that would break a rate limit. */
export class RateLimited extends Error {
  readonly until: Date;

  constructor(until: Date) {
    super(`GitHub's rate limit allows no more until ${until.toISOString()}`);
    this.until = until;
  }
}

const UNSTATED_WAIT = 60 * SECOND;

// GitHub answers 403 for all of these, and for missing permissions: only the message tells them apart.
const REFUSALS: [RegExp, string][] = [
  [/suspended/i, "the installation is suspended"],
  [/archived/i, "the repository is archived"],
  [/\blocked\b/i, "the issue is locked"],
  [/commenting is disabled/i, "the issue takes no more comments"],
  [/access blocked/i, "the repository is blocked"],
];

/** Undefined when GitHub didn't answer: a timeout, a broken connection, or an error of our own. */
export function answerOf(error: unknown): GitHubAnswer | undefined {
  return failedCallSchema.safeParse(error).data?.response;
}

export function statusOf(error: unknown): number | undefined {
  return answerOf(error)?.status;
}

export function classify(error: unknown, now = new Date()): ErrorKind {
  if (error instanceof RateLimited) return { kind: "rate-limited", until: error.until };
  const answer = answerOf(error);
  if (!answer) return { kind: "failed" };

  const message = messageOf(error);
  const wait = waitOf(answer, message, now);
  if (wait !== undefined) return { kind: "rate-limited", until: new Date(now.getTime() + Math.max(wait, SECOND)) };

  const reason = reasonGone(answer.status, message);
  return reason ? { kind: "gone", reason } : { kind: "failed" };
}

/** Resolves to undefined if GitHub answers 404. */
export async function unlessMissing<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
}

function waitOf({ status, headers }: GitHubAnswer, message: string, now: Date): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const retryAfter = Number(headers["retry-after"]);
  if (Number.isFinite(retryAfter)) return retryAfter * SECOND;

  const exhausted = String(headers["x-ratelimit-remaining"]) === "0";
  const reset = Number(headers["x-ratelimit-reset"]);
  if (exhausted && Number.isFinite(reset)) return reset * SECOND - now.getTime();
  return exhausted || status === 429 || /rate limit|abuse detection/i.test(message) ? UNSTATED_WAIT : undefined;
}

function reasonGone(status: number, message: string): string | undefined {
  if (status === 301 || status === 307) return "it was transferred";
  if (status === 404) return "it was deleted, moved or is out of the App's reach";
  // A retired API version is a 410 too, and must not pass for a deleted issue.
  if (status === 410 && !/version/i.test(message)) return "it was deleted, or issues are turned off";
  if (status === 403 || status === 451) return REFUSALS.find(([pattern]) => pattern.test(message))?.[1];
  return undefined;
}
