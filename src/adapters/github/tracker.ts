import type { Octokit } from "@octokit/rest";
import { z } from "zod";
import type { RepoRef } from "../../common/references.js";
import type { Comment, Issue } from "../../triage/thread/thread.js";
import { statusOf, unlessMissing } from "./errors.js";
import { commentOf, issueOf, PER_PAGE, parametersOf, refOf } from "./thread.js";

// Reading many issues at once, for few calls.

export interface ListedIssue extends Issue {
  commentCount: number;
  /** It was closed as not planned, or as a duplicate. */
  declined: boolean;
}

export interface ListedComment extends Comment {
  /** GitHub's `author_association`. */
  association: string;
  thumbsUp: number;
  thumbsDown: number;
}

/** Pull requests are listed too, and in a busy repository they are most of it. */
const MAX_CLOSED_PAGES = 15;
/** With fewer issues than this, the repository's list of comments can't save much. */
const WORTH_LISTING = 10;
/** How many more pages of it are tried than they have saved calls. */
const PAGES_ON_TRIAL = 3;

const listedSchema = z.object({ comments: z.number(), state_reason: z.string().nullish() });
const commentSchema = z.object({
  author_association: z.string().nullish(),
  reactions: z.object({ "+1": z.number().default(0), "-1": z.number().default(0) }).nullish(),
});

/** The open issues, and those that were closed since a time. */
export async function listTracker(github: Octokit, { owner, repo }: RepoRef, since: number): Promise<ListedIssue[]> {
  const { listForRepo } = github.issues;
  const open = await github.paginate(listForRepo, { owner, repo, state: "open", per_page: PER_PAGE }, ({ data }) =>
    data.map(listedIssueOf),
  );
  const order = { state: "closed", sort: "updated", direction: "desc", per_page: PER_PAGE } as const;
  let pages = 0;
  const closed = await github.paginate(
    listForRepo,
    { owner, repo, since: new Date(since).toISOString(), ...order },
    ({ data }, done) => {
      if (++pages >= MAX_CLOSED_PAGES) done();
      return data.map(listedIssueOf).filter(({ closedAt }) => (closedAt ?? since) >= since);
    },
  );
  const issues = [...open, ...closed].filter(({ isPullRequest }) => !isPullRequest);
  return [...new Map(issues.map((issue) => [issue.number, issue])).values()];
}

/** The issues that one account opened, open or closed, a page at a time. The latest changed come first. */
export async function* openedBy(github: Octokit, { owner, repo }: RepoRef, creator: string): AsyncGenerator<Issue[]> {
  const order = { state: "all", sort: "updated", direction: "desc", per_page: PER_PAGE } as const;
  for await (const { data } of github.paginate.iterator(github.issues.listForRepo, { owner, repo, creator, ...order }))
    yield data.map(issueOf);
}

/** Gives each issue's comments, oldest first, until the calls are used up. Earlier issues in the list get theirs first. */
export async function* commentsOn(
  github: Octokit,
  issues: ListedIssue[],
  calls: number,
): AsyncGenerator<[ListedIssue, ListedComment[]]> {
  const found = new Map(issues.map(({ number }) => [number, new Map<number, ListedComment>()]));
  let left = calls;
  const isComplete = ({ number, commentCount }: ListedIssue) => found.get(number)?.size === commentCount;
  const waiting = new Map(issues.map((issue) => [issue.number, issue]));

  // Each page of all comments can serve many issues, unless it is filled with those on pull requests.
  let credit = PAGES_ON_TRIAL;
  for await (const page of issues.length >= WORTH_LISTING ? allComments(github, issues) : []) {
    for (const data of page) {
      const comment = listedCommentOf(data);
      const issue = waiting.get(Number(/\/issues\/(\d+)#/.exec(comment.url)?.[1]));
      if (!issue) continue;
      const comments = found.get(issue.number)?.set(comment.id, comment);
      credit += 1 / issue.commentCount;
      if (!comments || !isComplete(issue)) continue;
      waiting.delete(issue.number);
      yield [issue, inOrder([...comments.values()])];
    }
    if (--left <= 0 || --credit <= 0 || waiting.size <= 1) break;
  }

  for (const issue of waiting.values()) {
    left -= Math.ceil(issue.commentCount / PER_PAGE);
    if (left < 0) return;
    const request = { ...parametersOf(refOf(issue)), per_page: PER_PAGE };
    const comments = await unlessMissing(github.paginate(github.issues.listComments, request)).catch(unlessDeleted);
    if (comments) yield [issue, inOrder(comments.map(listedCommentOf))];
  }
}

/** Newest first, back to the oldest of these issues. */
async function* allComments(github: Octokit, issues: ListedIssue[]): AsyncGenerator<unknown[]> {
  const [first] = issues.toSorted((a, b) => a.createdAt - b.createdAt);
  if (!first) return;
  const { owner, repo } = refOf(first);
  const order = { sort: "created", direction: "desc", per_page: PER_PAGE } as const;
  const request = { owner, repo, since: new Date(first.createdAt).toISOString(), ...order };
  try {
    for await (const { data } of github.paginate.iterator(github.issues.listCommentsForRepo, request)) yield data;
  } catch (error) {
    // A server may lack the list, and GitHub refuses to page through a long one.
    if (statusOf(error) !== 404 && statusOf(error) !== 422) throw error;
  }
}

function unlessDeleted(error: unknown): undefined {
  if (statusOf(error) !== 410) throw error;
}

function inOrder(comments: ListedComment[]): ListedComment[] {
  return comments.sort((a, b) => a.id - b.id);
}

function listedIssueOf(data: unknown): ListedIssue {
  const { comments, state_reason: reason } = listedSchema.parse(data);
  return { ...issueOf(data), commentCount: comments, declined: reason === "not_planned" || reason === "duplicate" };
}

function listedCommentOf(data: unknown): ListedComment {
  const { author_association: association, reactions } = commentSchema.parse(data);
  const thumbs = { thumbsUp: reactions?.["+1"] ?? 0, thumbsDown: reactions?.["-1"] ?? 0 };
  return { ...commentOf(data), association: association ?? "NONE", ...thumbs };
}
