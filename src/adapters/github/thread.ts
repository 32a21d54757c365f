import type { Octokit } from "@octokit/rest";
import { z } from "zod";
import type { IssueRef, RepoRef } from "../../common/references.js";
import { GHOST, repoNamed } from "../../common/references.js";
import { SECOND } from "../../common/time.js";
import { INSIDERS } from "../../history/archive.js";
import type { Comment, Issue, IssueEvent, Thread } from "../../triage/thread/thread.js";
import { unlessMissing } from "./errors.js";

export const PER_PAGE = 100;

const time = z.string().transform(Date.parse).pipe(z.number());
const text = z
  .string()
  .nullish()
  .transform((value) => value ?? "");
const named = z.object({ name: z.string() });
const account = z
  .object({ login: z.string(), type: z.string().optional() })
  .nullish()
  .transform((user) => ({ login: user?.login ?? GHOST, isBot: user?.type === "Bot" }));

const issueSchema = z.object({
  number: z.number(),
  html_url: z.string(),
  repository_url: z.string(),
  title: text,
  body: text,
  user: account,
  author_association: text,
  pull_request: z.unknown().optional(),
  state: z.string(),
  locked: z.boolean().default(false),
  labels: z.array(z.union([z.string(), named.transform(({ name }) => name)])).default([]),
  assignees: z.array(account).nullish(),
  milestone: z.object({ title: z.string() }).nullish(),
  type: named.nullish(),
  reactions: z.object({ "+1": z.number() }).nullish(),
  comments: z.number(),
  created_at: time,
  updated_at: time,
  closed_at: time.nullish(),
});

const commentSchema = z.object({
  id: z.number(),
  html_url: z.string(),
  user: account,
  body: text,
  created_at: time,
  updated_at: time,
});

const deletionSchema = z.object({ action: z.literal("deleted"), comment: commentSchema });

// Some kinds of event have neither an actor nor a time.
const eventSchema = z.object({ event: text, actor: account, label: named.nullish(), created_at: time.nullish() });

export async function readIssue(github: Octokit, ref: IssueRef): Promise<Issue> {
  return issueOf((await github.issues.get(parametersOf(ref))).data);
}

/** Skips the lists that the issue shows to be empty, which keeps a new issue cheap. */
export async function readThread(github: Octokit, issue: Issue, mayMark: boolean): Promise<Thread> {
  // Only a stale mark depends on who put the first labels on.
  const isUntouched =
    !issue.hasComments && issue.updatedAt - issue.createdAt < SECOND && !(mayMark && issue.labels.length > 0);
  const comments = await readComments(github, issue);
  return { ...issue, comments, events: isUntouched ? [] : eventsOf(await readTimeline(github, refOf(issue))) };
}

/** For an issue from a listing. GitHub's timeline holds the comments too, which saves a call. */
export async function readListedThread(github: Octokit, issue: Issue, known?: Comment[]): Promise<Thread> {
  const timeline = await readTimeline(github, refOf(issue));
  const commented = timeline.filter(({ event }) => event === "commented");
  const comments = known ?? (commented.length > 0 ? commentsOf(commented) : await readComments(github, issue));
  return { ...issue, comments, events: eventsOf(timeline) };
}

export async function readComments(github: Octokit, issue: Issue): Promise<Comment[]> {
  if (!issue.hasComments) return [];
  const comments = await github.paginate(github.issues.listComments, {
    ...parametersOf(refOf(issue)),
    per_page: PER_PAGE,
  });
  return commentsOf(comments);
}

export interface IssueFilter {
  state: "open" | "closed" | "all";
  labels?: string;
  since?: string;
}

/** The whole list at once: changing issues while paging would skip some. */
export async function listIssues(github: Octokit, { owner, repo }: RepoRef, filter: IssueFilter): Promise<Issue[]> {
  const parameters = { owner, repo, ...filter, per_page: PER_PAGE };
  return github.paginate(github.issues.listForRepo, parameters, ({ data }) => data.map(issueOf));
}

export function commentOf(data: unknown): Comment {
  return commentFrom(commentSchema.parse(data));
}

function commentFrom({ id, html_url, user, body, created_at, updated_at }: z.output<typeof commentSchema>): Comment {
  return { id, url: html_url, author: user, body, createdAt: created_at, updatedAt: updated_at };
}

/** The comment in the event for its deletion. Undefined for any other event. */
export function deletedCommentOf(event: unknown): Comment | undefined {
  const { data } = deletionSchema.safeParse(event);
  return data && commentFrom(data.comment);
}

export function parametersOf({ owner, repo, number }: IssueRef) {
  return { owner, repo, issue_number: number };
}

export function refOf(issue: Issue): IssueRef {
  return { ...repoNamed(issue.repo), number: issue.number };
}

/** The issue has just been read, so a 404 means that the server lacks the list, and not that the issue is gone. */
export async function readTimeline(github: Octokit, ref: IssueRef): Promise<{ event?: string | undefined }[]> {
  const parameters = { ...parametersOf(ref), per_page: PER_PAGE };
  return (
    (await unlessMissing(github.paginate(github.issues.listEventsForTimeline, parameters))) ??
    (await unlessMissing(github.paginate(github.issues.listEvents, parameters))) ??
    []
  );
}

function commentsOf(data: unknown[]): Comment[] {
  return data.map(commentOf).sort((a, b) => a.createdAt - b.createdAt || a.id - b.id);
}

function eventsOf(timeline: unknown[]): IssueEvent[] {
  return z
    .array(eventSchema)
    .parse(timeline)
    .flatMap(({ event, actor, label, created_at: at }) =>
      at ? { type: event, actor, label: label?.name ?? null, at } : [],
    )
    .sort((a, b) => a.at - b.at);
}

export function issueOf(data: unknown): Issue {
  const issue = issueSchema.parse(data);
  return {
    repo: issue.repository_url.split("/").slice(-2).join("/"),
    number: issue.number,
    url: issue.html_url,
    title: issue.title,
    body: issue.body,
    author: issue.user,
    byInsider: INSIDERS.includes(issue.author_association),
    isPullRequest: Boolean(issue.pull_request),
    open: issue.state === "open",
    locked: issue.locked,
    labels: issue.labels,
    assignees: issue.assignees?.map(({ login }) => login) ?? [],
    milestone: issue.milestone?.title ?? null,
    type: issue.type?.name ?? null,
    upvotes: issue.reactions?.["+1"] ?? 0,
    hasComments: issue.comments > 0,
    createdAt: issue.created_at,
    updatedAt: issue.updated_at,
    closedAt: issue.closed_at ?? null,
  };
}
