import { setTimeout as sleep } from "node:timers/promises";
import { classify, statusOf } from "../adapters/github/errors.js";
import { SentInMemory } from "../adapters/github/lag.js";
import { ReserveReached } from "../adapters/github/reserve.js";
import type { RepoRef } from "../common/references.js";
import type { Context } from "../workflows/context.js";
import { type Kept, keepDigest } from "../workflows/digest/keep.js";

const HEADING = "### dejabug's digest";

/** Keeps the digest's issue, and returns the job summary's paragraphs. */
export async function updateDigest(repo: RepoRef, context: Context): Promise<string[]> {
  try {
    return summaryOf(await attempt(repo, context).catch((error) => again(error, repo, context)));
  } catch (error) {
    if (!(error instanceof ReserveReached)) throw error;
    return [HEADING, "Too little of GitHub's rate limit is left, so it waits for the next run."];
  }
}

/** The next run knows nothing of this one, so this one lasts until GitHub shows the issue that it may have opened. */
async function attempt(repo: RepoRef, context: Context): Promise<Kept> {
  const sent = new SentInMemory();
  let kept: Kept | undefined;
  try {
    kept = await keepDigest(repo, context, { sent });
    return kept;
  } finally {
    if (sent.last && kept?.result !== "edited") await sleep(Math.max(0, sent.last.until - context.now().getTime()));
  }
}

function again(error: unknown, repo: RepoRef, context: Context): Promise<Kept> {
  if (classify(error).kind !== "failed" || (statusOf(error) ?? 500) < 500) throw error;
  return attempt(repo, context);
}

function summaryOf(kept: Kept): string[] {
  switch (kept.result) {
    case "off":
      return [];
    case "closed":
      return [HEADING, "Its issue is closed. Reopen that to have it updated again."];
    case "newer":
      return [HEADING, "A newer release of dejabug has written it, so it is left as it is."];
    case "current":
      return [HEADING, "It is less than a day old."];
    case "dry-run":
      return [HEADING, "Dry run. Its issue would say:", kept.text];
    case "opened":
    case "edited":
      return [HEADING, `It ${kept.result} #${kept.number}.`];
  }
}
