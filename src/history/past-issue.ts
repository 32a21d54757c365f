import { withoutControls } from "../common/controls.js";
import { redact } from "../common/redact.js";
import type { ArchivedIssue } from "./archive.js";
import type { Ending, PastIssue } from "./types.js";

const LONGEST_TITLE = 256;

export function pastIssueOf(issue: ArchivedIssue, repo: string | undefined): PastIssue {
  const { number, createdAt, closedAt } = issue;
  const title = redact(withoutControls(issue.title)).slice(0, LONGEST_TITLE);
  return { number, title, url: issue.url ?? issueUrl(repo, number), createdAt, closedAt, outcome: endingOf(issue) };
}

/** Without a repository, a link within the page. */
export function issueUrl(repo: string | undefined, number: number): string {
  return repo ? `https://github.com/${repo}/issues/${number}` : `#issue-${number}`;
}

function endingOf({ closedAt, declined }: ArchivedIssue): Ending {
  if (closedAt === null) return { state: "open" };
  return { state: declined ? "closed" : "unknown" };
}
