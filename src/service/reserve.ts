import type { Octokit } from "@octokit/rest";
import type { Headroom } from "../adapters/github/reserve.js";
import type { Job } from "../adapters/store/job.js";

/** The share of the hourly limit that must be left. It is a little over half, since running jobs make a few more calls. */
const FOR_CATCH_UP = 0.55;
/** Work through a backlog stops earlier, so that missed webhooks are still found and what a sweep found is written. */
const FOR_BACKLOGS = 0.6;

/** Postpones background work, now or at one of its calls, so that half of the installation's limit is left for answers. */
export function keepReserve({ kind, background, due }: Job, github: Octokit, headroom: Headroom): void {
  if (kind !== "issue") {
    const share = kind === "catch-up" || kind === "list-repositories" ? FOR_CATCH_UP : FOR_BACKLOGS;
    headroom.reserve(github, share, () => new Date());
  } else if (background || due) {
    // Stopped halfway, it would have to read everything again.
    headroom.require(FOR_CATCH_UP, new Date());
  }
}
