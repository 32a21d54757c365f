import { Headroom } from "../adapters/github/reserve.js";
import { shareListing } from "../adapters/github/shared-listing.js";
import { Failure } from "../common/errors.js";
import type { RepoRef } from "../common/references.js";
import type { Context } from "../workflows/context.js";
import { refresh } from "../workflows/refresh/refresh.js";
import { RESERVE, sweep } from "../workflows/sweep/sweep.js";
import { updateDigest } from "./digest.js";
import { answerHeldBack } from "./mended.js";
import { issueSummary, refreshSummary, sweepSummary } from "./summary.js";

type Summarise = (paragraphs: string[]) => void;

/**
 * All of it shares half of the rate limit. The issues whose turn it is in the sweep go first, since their next turn is
 * two weeks away. The other work follows, and the sweep goes on with the calls that are left.
 */
export async function performScheduled(repo: RepoRef, context: Context, summarise: Summarise): Promise<void> {
  for (const [number, outcome] of await answerHeldBack(repo, context)) summarise(issueSummary(number, outcome));

  const undos = [shareListing(context.github), new Headroom().reserve(context.github, RESERVE, context.now)];
  let started: Promise<void> | undefined;
  const once = () => (started ??= otherWork(repo, context, summarise));
  try {
    // A failure of the other work is thrown below, and doesn't stop the sweep.
    summarise(sweepSummary(await sweep(repo, context, { afterTodaysShare: () => once().catch(() => {}) })));
  } finally {
    await once().finally(() => undos.map((undo) => undo()));
  }
}

async function otherWork(repo: RepoRef, context: Context, summarise: Summarise): Promise<void> {
  try {
    summarise(await updateDigest(repo, context));
  } finally {
    await refreshIssues(repo, context, summarise);
  }
}

async function refreshIssues(repo: RepoRef, context: Context, summarise: Summarise): Promise<void> {
  const refreshed = await refresh(repo, context);
  summarise(refreshSummary(refreshed));
  const { failures } = refreshed;
  if (failures[0]) throw new Failure(`the refresh failed on ${failures.length} of the issues, first on ${failures[0]}`);
}
