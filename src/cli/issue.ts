import { z } from "zod";
import { UsageError } from "../common/errors.js";
import { accountSchema } from "../history/archive.js";
import type { IssueText } from "../report/types.js";
import { reporterText } from "../triage/thread/reporter-text.js";

const REPO = /^[\w.-]+\/[\w.-]+$/;
const REPO_IN_URL = /\/(?:repos\/)?([\w.-]+\/[\w.-]+)\/issues\/\d+/;

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? "");
// `gh issue view --json` says `author` where the API says `user`.
const post = { body: text, user: accountSchema, author: accountSchema };

/** An issue with GitHub's own field names, plus `repo`. */
export const issueSchema = z.object({
  ...post,
  repo: z.string().regex(REPO, "should be owner/name").nullish(),
  url: z.string().nullish(),
  title: text,
  labels: z.array(z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)])).nullish(),
  // The API gives only their number.
  comments: z.union([z.array(z.object(post)), z.number().transform(() => [])]).nullish(),
});

/** The reporter's own words. */
export function issueTextOf(issue: z.output<typeof issueSchema>): IssueText {
  return reporterText({
    repo: issue.repo ?? REPO_IN_URL.exec(issue.url ?? "")?.[1],
    title: issue.title,
    body: issue.body,
    labels: issue.labels ?? [],
    author: issue.user ?? issue.author,
    comments: (issue.comments ?? []).map(({ body, user, author }) => ({ body, author: user ?? author })),
  });
}

export function checkedRepo(repo: string | undefined): string | undefined {
  if (repo !== undefined && !REPO.test(repo)) throw new UsageError(`--repo should be owner/name, not "${repo}"`);
  return repo;
}
