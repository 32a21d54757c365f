import { basename } from "node:path";
import { UsageError } from "../common/errors.js";
import type { IssueRef } from "../common/references.js";
import { withoutBystanders } from "../report/page.js";
import type { IssueText } from "../report/types.js";
import { reporterText } from "../triage/thread/reporter-text.js";
import { type Input, openInput } from "./input.js";
import { issueSchema, parseIssue, threadTextOf } from "./issue.js";

const ISSUE_URL = /^https?:\/\/[^/]+\/([\w.-]+)\/([\w.-]+)\/issues\/(\d+)(?:[/?#].*)?$/;
/** The first key of an issue as JSON. A JSON log begins with others. */
const ISSUE_JSON = /^\s*\{\s*"(?:title|body|repo|user|author|labels|comments|number|url|assignees|closed)"\s*:/;

/** A file or standard input as a report: an issue as JSON, a text, or files in an archive or a picture. */
export async function readReportFile(source: string): Promise<IssueText> {
  return reportIn(await openInput(source));
}

export function reportIn({ name, text, files, unread }: Input): IssueText {
  if (text === undefined) return { title: "", body: "", files, unread };
  return isIssueJson(text, name) ? issueTextOf(text, name) : { title: "", body: withoutBystanders(text) };
}

/** Undefined unless the source is a URL. */
export function issueRefOf(source: string): IssueRef | undefined {
  if (!/^https?:\/\//.test(source)) return undefined;
  const [, owner, repo, number] = ISSUE_URL.exec(source) ?? [];
  if (owner && repo) return { owner, repo, number: Number(number) };
  throw new UsageError("a URL should be an issue's, such as https://github.com/owner/name/issues/1");
}

export function issueTextOf(json: string, where: string): IssueText {
  return reporterText(threadTextOf(parseIssue(json, where, issueSchema)));
}

/** Also when it is broken: a cut-off issue must be refused, and not searched as a log. */
export function isIssueJson(text: string, name: string): boolean {
  if (ISSUE_JSON.test(text) && /"(?:title|body)"\s*:/.test(text)) return true;
  if (!text.trimStart().startsWith("{")) return false;
  try {
    const { title, body } = JSON.parse(text);
    return typeof title === "string" && body !== undefined;
  } catch {
    return /\.jsonl?$/i.test(basename(name)) && !/"(?:level|severity|msg|message|log)"\s*:/.test(text.slice(0, 2000));
  }
}
