import type { Job } from "../adapters/store/job.js";

/** A little over half, for the calls that are under way when it is reached. */
const FOR_CATCH_UP = 0.52;
/** Work through a backlog stops earlier, so that missed webhooks are still found and what a sweep found is written. */
const FOR_BACKLOGS = 0.6;

/** The share of its installation's rate limit that a job leaves for answers. */
export function reserveOf({ kind, background, due }: Job): number | undefined {
  if (kind === "issue") return background || due ? FOR_CATCH_UP : undefined;
  return kind === "catch-up" || kind === "list-repositories" ? FOR_CATCH_UP : FOR_BACKLOGS;
}
