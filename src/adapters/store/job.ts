import { z } from "zod";
import { fullName } from "../../common/references.js";

/** Issues have a lane of their own, so that no amount of background work delays an answer. */
export const LANES = ["issues", "background"] as const;
export type Lane = (typeof LANES)[number];

const repositorySchema = z.object({ id: z.int(), owner: z.string().min(1), repo: z.string().min(1) });
export type StoredRepository = z.infer<typeof repositorySchema>;

export const installedRepositorySchema = z.object({ installation: z.int(), repository: repositorySchema });
export type InstalledRepository = z.infer<typeof installedRepositorySchema>;

/** A job names what to look at and carries no event, so one that waits stands in for any that follow. */
export const jobSchema = z.object({
  kind: z.string(),
  target: z.object({
    installation: z.int().optional(),
    repository: repositorySchema.optional(),
    number: z.int().optional(),
  }),
  /** The webhook that asked for it, when that came, and what a read has to show. Times are milliseconds since the epoch. */
  delivery: z
    .object({ id: z.string(), at: z.number(), updatedAt: z.number().optional(), comment: z.int().optional() })
    .optional(),
  /** A sweep found the issue due, which alone allows marking it stale or closing it. */
  due: z.boolean().optional(),
  /** Nobody is likely to be waiting for this issue, so its job leaves half of the rate limit to those that do. */
  background: z.boolean().optional(),
  failures: z.int().default(0),
});

export type Job = z.infer<typeof jobSchema>;
export type Target = Job["target"];

export interface QueuedJob extends Job {
  lane: Lane;
}

export function issueJob(
  target: InstalledRepository & { number: number },
  more: Pick<Job, "delivery" | "due" | "background"> = {},
): QueuedJob {
  return { lane: "issues", kind: "issue", target, failures: 0, ...more };
}

export function backgroundJob(kind: string, target: Target = {}): QueuedJob {
  return { lane: "background", kind, target, failures: 0 };
}

/** Such as `owner/name#12`. */
export function describeTarget({ installation, repository, number }: Target): string {
  if (!repository) return installation === undefined ? "all installations" : `installation ${installation}`;
  return `${fullName(repository)}${number === undefined ? "" : `#${number}`}`;
}
