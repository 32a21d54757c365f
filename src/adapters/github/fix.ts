import type { Octokit } from "@octokit/rest";
import { z } from "zod";
import { sameName } from "../../common/names.js";
import type { IssueRef } from "../../common/references.js";
import { fullName } from "../../common/references.js";
import { MINUTE } from "../../common/time.js";
import { type ArchivedComment, replySchema } from "../../history/archive.js";
import type { Ending } from "../../history/types.js";
import { type Claim, claimsIn } from "../../triage/thread/resolution.js";
import { unlessMissing } from "./errors.js";
import { PER_PAGE, parametersOf, readTimeline } from "./thread.js";

/** The merged pull request or the commit that closed an issue. */
export interface Fix {
  url: string;
  /** For a pull request of the issue's own repository. */
  pull?: number | undefined;
  commit?: string | undefined;
}

const MAX_CLAIMS = 3;

const pullSchema = z.object({
  number: z.int(),
  html_url: z.string(),
  body: z.string().nullish(),
  pull_request: z.object({ merged_at: z.string().nullish() }).nullish(),
});

const eventSchema = z.object({
  event: z.string().nullish(),
  created_at: z.string().nullish(),
  commit_id: z.string().nullish(),
  commit_url: z.string().nullish(),
  source: z.object({ issue: pullSchema.nullish() }).nullish(),
});
type Event = z.output<typeof eventSchema>;

export async function readReplies(github: Octokit, issue: IssueRef): Promise<ArchivedComment[]> {
  const comments = await github.paginate(github.issues.listComments, { ...parametersOf(issue), per_page: PER_PAGE });
  return z.array(replySchema).parse(comments);
}

/** For a closed issue. */
export async function readEnding(github: Octokit, issue: IssueRef & { url: string }): Promise<Ending> {
  const fix = await readFix(github, issue);
  return fix ? { state: "fixed", by: fix.url } : { state: "closed" };
}

/** REST doesn't say what closed an issue, so this goes by the timeline, and then by what people wrote. */
export async function readFix(github: Octokit, issue: IssueRef & { url: string }): Promise<Fix | undefined> {
  const timeline = await readTimeline(github, issue);
  const closing = await closerIn(timeline, issue, github);
  if (closing) return closing;

  const commented = timeline.filter(({ event }) => event === "commented");
  const replies = commented.length > 0 ? z.array(replySchema).parse(commented) : await readReplies(github, issue);
  const pulls = claimsIn(replies).flatMap(({ pull }) => pull ?? []);
  for (const pull of pulls.slice(0, MAX_CLAIMS)) {
    const fix = await ifMerged(github, pull, issue);
    if (fix) return fix;
  }
  return undefined;
}

/** Stricter than `readFix`: only a change that closed the issue itself, whatever people wrote. */
export async function readClosing(github: Octokit, issue: IssueRef & { url: string }): Promise<Fix | undefined> {
  return closerIn(await readTimeline(github, issue), issue, github);
}

async function closerIn(timeline: unknown, issue: IssueRef & { url: string }, github: Octokit) {
  const events = z.array(eventSchema).parse(timeline);
  return closingIn(events, issue) ?? (await mergedAtClosing(github, events, issue));
}

function closingIn(events: Event[], issue: IssueRef & { url: string }): Fix | undefined {
  const closed = events.findLast(({ event }) => event === "closed");
  const home = issue.url.replace(/\/issues\/\d+$/, "");
  // Another repository's pull request may be a fork's, or private.
  const merged = events
    .flatMap(({ source }) => source?.issue ?? [])
    .filter(({ html_url, pull_request }) => pull_request?.merged_at && html_url.startsWith(`${home}/`));
  const pull =
    merged.findLast(({ pull_request }) => isRightBefore(pull_request?.merged_at, closed?.created_at)) ??
    merged.find(({ body }) => saysItCloses(body, issue));
  if (pull) return { url: pull.html_url, pull: pull.number };

  const commit = closed?.commit_url?.includes(`/${fullName(issue)}/`) ? closed.commit_id : undefined;
  return commit ? { url: `${home}/commit/${commit}`, commit } : undefined;
}

/** Some tokens see no cross-references, and a pull request that was linked by hand leaves only a `connected` event. */
async function mergedAtClosing(github: Octokit, events: Event[], issue: IssueRef): Promise<Fix | undefined> {
  const has = (type: string) => events.some(({ event }) => event === type);
  const closedAt = events.findLast(({ event }) => event === "closed")?.created_at;
  if (!closedAt || (has("cross-referenced") && !has("connected"))) return undefined;

  const { owner, repo } = issue;
  const since = new Date(Date.parse(closedAt) - MINUTE).toISOString();
  const order = { state: "closed", sort: "updated", direction: "asc", per_page: PER_PAGE } as const;
  const { data } = await github.issues.listForRepo({ owner, repo, since, ...order });
  const merged = z
    .array(pullSchema)
    .parse(data)
    .filter(({ pull_request }) => isRightBefore(pull_request?.merged_at, closedAt));
  const isLinked = has("connected") && !has("disconnected") && merged.length === 1;
  const pull = merged.find(({ body }) => isLinked || saysItCloses(body, issue));
  return pull && { url: pull.html_url, pull: pull.number };
}

function saysItCloses(body: string | null | undefined, { repo, number }: IssueRef): boolean {
  const reference = String.raw`(?:#|\S{0,200}/${repo.replaceAll(".", "\\.")}(?:#|/issues/))${number}\b`;
  return new RegExp(String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+${reference}`, "i").test(body ?? "");
}

function isRightBefore(merged: string | null | undefined, closed: string | null | undefined): boolean {
  const gap = Date.parse(closed ?? "") - Date.parse(merged ?? "");
  return gap >= 0 && gap <= MINUTE;
}

async function ifMerged(github: Octokit, pull: NonNullable<Claim["pull"]>, issue: IssueRef): Promise<Fix | undefined> {
  const [owner = issue.owner, repo = issue.repo] = pull.repo?.split("/") ?? [];
  const { data } = (await unlessMissing(github.pulls.get({ owner, repo, pull_number: pull.number }))) ?? {};
  const isOwn = sameName(fullName({ owner, repo }), fullName(issue));
  if (!data?.merged_at || (!isOwn && data.base.repo.private)) return undefined;
  return { url: data.html_url, commit: (isOwn && data.merge_commit_sha) || undefined };
}
