import { UsageError } from "../common/errors.js";
import type { IssueRef } from "../common/references.js";
import { withoutBystanders } from "../report/page.js";
import type { IssueText } from "../report/types.js";
import { type Input, openInput } from "./input.js";
import { issueSchema, issueTextOf } from "./issue.js";
import { isIssueJson, parseIssue } from "./issue-json.js";

const ISSUE_URL = /^https?:\/\/[^/]+\/([\w.-]+)\/([\w.-]+)\/issues\/(\d+)(?:[/?#].*)?$/;

/** A file or standard input as a report: an issue as JSON, a text, or files in an archive or a picture. */
export async function readReportFile(source: string): Promise<IssueText> {
  return reportIn(await openInput(source));
}

export function reportIn({ name, text, files, unread }: Input): IssueText {
  if (text === undefined) return { title: "", body: "", files, unread };
  return isIssueJson(text, name)
    ? issueTextOf(parseIssue(text, name, issueSchema))
    : { title: "", body: withoutBystanders(text) };
}

/** Undefined unless the source is a URL. */
export function issueRefOf(source: string): IssueRef | undefined {
  if (!/^https?:\/\//.test(source)) return undefined;
  const [, owner, repo, number] = ISSUE_URL.exec(source) ?? [];
  if (owner && repo) return { owner, repo, number: Number(number) };
  throw new UsageError("a URL should be an issue's, such as https://github.com/owner/name/issues/1");
}
