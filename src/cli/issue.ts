import { z } from "zod";
import { Failure, messageOf, UsageError } from "../common/errors.js";
import type { ThreadText } from "../triage/thread/reporter-text.js";

const REPO = /^[\w.-]+\/[\w.-]+$/;
const REPO_IN_URL = /\/(?:repos\/)?([\w.-]+\/[\w.-]+)\/issues\/\d+/;

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? "");
const account = z
  .union([
    z.string().transform((login) => ({ login, type: undefined })),
    z.object({ login: z.string(), type: z.string().nullish() }),
  ])
  .nullish()
  .transform((user) => (user ? { login: user.login, isBot: user.type === "Bot" } : undefined));
// `gh issue view --json` says `author` where the API says `user`.
const post = { body: text, user: account, author: account };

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

export function threadTextOf(issue: z.output<typeof issueSchema>): ThreadText {
  return {
    repo: issue.repo ?? REPO_IN_URL.exec(issue.url ?? "")?.[1],
    title: issue.title,
    body: issue.body,
    labels: issue.labels ?? [],
    author: issue.user ?? issue.author,
    comments: (issue.comments ?? []).map(({ body, user, author }) => ({ body, author: user ?? author })),
  };
}

/** `where` names the file, or its line, in the message of a `Failure`. */
export function parseIssue<Schema extends z.ZodType>(json: string, where: string, schema: Schema): z.output<Schema> {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    // V8 quotes the input, which may hold a secret.
    throw new Failure(
      `${where}: not valid JSON: ${messageOf(error).replace(/(?:, |^)(?:\.\.\.)?".*/s, "") || "not an object"}`,
    );
  }
  if (!isIssue(data)) throw new Failure(`${where}: not an issue: expected an object with "title" or "body"`);
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [{ path, message } = { path: [], message: "" }] = result.error.issues;
  throw new Failure(
    `${where}: ${z.core.toDotPath(path)}: ${message.replace(/^Invalid input(?:: |$)/, "").replace(/^expected \w+, received undefined$/, "is missing") || "has the wrong type"}`,
  );
}

function isIssue(data: unknown): boolean {
  return typeof data === "object" && data !== null && ("title" in data || "body" in data);
}

export function checkedRepo(repo: string | undefined): string | undefined {
  if (repo !== undefined && !REPO.test(repo)) throw new UsageError(`--repo should be owner/name, not "${repo}"`);
  return repo;
}
