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

const eventSchema = z.object({
  event: z.string().nullish(),
  created_at: z.string().nullish(),
  commit_id: z.string().nullish(),
  commit_url: z.string().nullish(),
  source: z
    .object({
      issue: z
        .object({
          number: z.int(),
          html_url: z.string(),
          body: z.string().nullish(),
          pull_request: z.object({ merged_at: z.string().nullish() }).nullish(),
        })
        .nullish(),
    })
    .nullish(),
});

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
  const closing = closingIn(z.array(eventSchema).parse(timeline), issue);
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

function closingIn(events: z.output<typeof eventSchema>[], issue: IssueRef & { url: string }): Fix | undefined {
  const closed = events.findLast(({ event }) => event === "closed");
  const home = issue.url.replace(/\/issues\/\d+$/, "");
  const closes = new RegExp(
    String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:#|\S{0,200}/${issue.repo.replaceAll(".", "\\.")}(?:#|/issues/))${issue.number}\b`,
    "i",
  );
  // Another repository's pull request may be a fork's, or private.
  const merged = events
    .flatMap(({ source }) => source?.issue ?? [])
    .filter(({ html_url, pull_request }) => pull_request?.merged_at && html_url.startsWith(`${home}/`));
  const pull =
    merged.findLast(({ pull_request }) => isRightBefore(pull_request?.merged_at, closed?.created_at)) ??
    merged.find(({ body }) => closes.test(body ?? ""));
  if (pull) return { url: pull.html_url, pull: pull.number };

  const commit = closed?.commit_url?.includes(`/${fullName(issue)}/`) ? closed.commit_id : undefined;
  return commit ? { url: `${home}/commit/${commit}`, commit } : undefined;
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
