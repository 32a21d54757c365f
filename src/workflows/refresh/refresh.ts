import { classify } from "../../adapters/github/errors.js";
import { Headroom, ReserveReached } from "../../adapters/github/reserve.js";
import { readListedThread, refOf } from "../../adapters/github/thread.js";
import { messageOf } from "../../common/errors.js";
import type { IssueRef, RepoRef } from "../../common/references.js";
import { HOUR } from "../../common/time.js";
import { PER_REPOSITORY } from "../../triage/thread/quota.js";
import type { Issue } from "../../triage/thread/thread.js";
import type { Write } from "../../triage/thread/write.js";
import type { Context } from "../context.js";
import { reconcile } from "../reconcile/reconcile.js";
import { RESERVE } from "../sweep/sweep.js";
import { listCandidates, todaysShare } from "./candidates.js";

export interface RefreshOptions {
  /** For a host with a memory: the number of the last issue that was looked at, and a way to store the next. */
  cursor?: { after: number; moveTo(number: number): Promise<void> } | undefined;
  /** Takes each issue in place of writing to it, so that a queue can keep one writer per issue. */
  handOver?: ((issue: IssueRef) => Promise<unknown>) | undefined;
}

export interface RefreshResult {
  updates: { number: number; writes: Write[] }[];
  dryRun: boolean;
  /** As `#12 (why)`. */
  failures: string[];
  /** It stopped at a limit, and can go on then. */
  pausedUntil?: Date | undefined;
}

/** Leaves a quarter of the hour's updates to reporters who are editing. */
const MAX_UPDATES = PER_REPOSITORY * 0.75;

/** Brings issues up to date with the entries and the releases, since no event on an issue tells of those. */
export async function refresh(repo: RepoRef, context: Context, options: RefreshOptions = {}): Promise<RefreshResult> {
  const { cursor } = options;
  const config = await context.configs.get(repo, context);
  const result: RefreshResult = { updates: [], dryRun: config.settings["dry-run"], failures: [] };
  if (config.broken.length > 0) return result;

  const release = new Headroom().reserve(context.github, RESERVE, context.now);
  try {
    const listed = await listCandidates(repo, config, context);
    const issues = cursor
      ? listed.filter(({ number }) => number > cursor.after)
      : await todaysShare(listed, config, context);
    for (const issue of issues) {
      if (result.updates.length >= MAX_UPDATES)
        return { ...result, pausedUntil: new Date(context.now().getTime() + HOUR) };
      await visit(issue, context, options, result);
      await cursor?.moveTo(issue.number);
    }
    return result;
  } catch (error) {
    if (!(error instanceof ReserveReached)) throw error;
    return { ...result, pausedUntil: error.until };
  } finally {
    release();
  }
}

/** Adds to the result. An issue that isn't concerned costs one call. */
async function visit(
  issue: Issue,
  context: Context,
  { handOver }: RefreshOptions,
  result: RefreshResult,
): Promise<void> {
  const [ref, { number }] = [refOf(issue), issue];
  try {
    const planned = await plannedNews(issue, context);
    if (!planned) return;
    await handOver?.(ref);
    const writes = handOver ? planned : (await reconcile(ref, context)).writes;
    if (handOver || writes.length > 0) result.updates.push({ number, writes });
  } catch (error) {
    const { kind } = classify(error);
    if (kind === "rate-limited") throw error;
    if (kind !== "failed") return;
    // The issue's own job has retries.
    await handOver?.(ref);
    result.failures.push(`#${number} (${messageOf(error)})`);
  }
}

/** The plan, if it has a changed answer or a release to tell of. It is empty while the quota holds that back. */
async function plannedNews(issue: Issue, context: Context): Promise<Write[] | undefined> {
  const thread = await readListedThread(context.github, issue);
  // Earlier issues stay as they are listed, which spares a search for each.
  const { writes, findings, retryAt } = await reconcile(
    refOf(issue),
    { ...context, history: undefined },
    { thread, planOnly: true },
  );
  const isNews = (write: Write) =>
    write.type === "edit" ||
    (write.type === "comment" &&
      (write.marker.kind === "shipped" || (write.marker.kind === "diagnosis" && findings.length > 0)));
  return retryAt || writes.some(isNews) ? writes : undefined;
}
