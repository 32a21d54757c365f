import { withoutControls } from "../common/controls.js";
import { hashOf } from "../common/hash.js";
import { redact } from "../common/redact.js";
import type { Account } from "../common/references.js";
import { GHOST } from "../common/references.js";
import type { ArchivedIssue } from "./archive.js";
import type { Ending, PastIssue } from "./types.js";

const LONGEST_TITLE = 256;

export function pastIssueOf(issue: ArchivedIssue, repo: string | undefined): PastIssue {
  const { number, createdAt, closedAt } = issue;
  const title = redact(withoutControls(issue.title)).slice(0, LONGEST_TITLE);
  const url = issue.url ?? issueUrl(repo, number);
  return { number, title, url, author: authorKey(issue.author), createdAt, closedAt, outcome: endingOf(issue) };
}

/** Enough to tell whether two issues have one author, without keeping a login. */
export function authorKey(author: Account | undefined): string | undefined {
  return author && author.login !== GHOST ? hashOf(author.login.toLowerCase()) : undefined;
}

/** Without a repository, a link within the page. */
export function issueUrl(repo: string | undefined, number: number): string {
  return repo ? `https://github.com/${repo}/issues/${number}` : `#issue-${number}`;
}

function endingOf({ closedAt, declined }: ArchivedIssue): Ending {
  if (closedAt === null) return { state: "open" };
  return { state: declined ? "closed" : "unknown" };
}
