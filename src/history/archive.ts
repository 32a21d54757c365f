import { z } from "zod";
import type { Account } from "../common/references.js";

/** An issue as GitHub's API or an export gives it. Times are milliseconds since the epoch. */
export type ArchivedIssue = z.output<typeof archivedSchema>;
export type ResolvedIssue = z.output<typeof resolvedSchema>;
export type ArchivedComment = z.output<typeof replySchema>;

const REPO_IN_URL = /\/([\w.-]+\/[\w.-]+)\/issues\/\d+$/;
export const INSIDERS = ["OWNER", "MEMBER", "COLLABORATOR"];

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? "");
const time = z
  .string()
  .transform(Date.parse)
  .pipe(z.number({ error: "should be a date, such as 2024-09-18T08:06:32Z" }));
// It ends up in a link, so anything but a web address is dropped.
const address = z
  .url({ protocol: /^https?$/ })
  .optional()
  .catch(undefined);
/** A login, the API's user, or `gh`'s author. */
export const accountSchema = z
  .union([
    z.string().transform((login): Account => ({ login })),
    z
      .object({ login: z.string(), type: text, is_bot: z.boolean().nullish() })
      .transform(({ login, type, is_bot }): Account => ({ login, isBot: type === "Bot" || is_bot === true })),
  ])
  .nullish()
  .transform((account) => account ?? undefined);
/** Undefined when the export doesn't say. */
const insider = z
  .string()
  .nullish()
  .transform((association) => (association ? INSIDERS.includes(association) : undefined));

/** What `gh --json` calls the API's fields. */
const GH_NAMES = {
  author: "user",
  authorAssociation: "author_association",
  url: "html_url",
  stateReason: "state_reason",
  createdAt: "created_at",
  updatedAt: "updated_at",
  closedAt: "closed_at",
};

function withApiNames(data: unknown): unknown {
  if (typeof data !== "object" || data === null) return data;
  const given = new Map(Object.entries(data));
  const renamed = Object.entries(GH_NAMES).map(([theirs, ours]) => [ours, given.get(theirs)]);
  return { ...Object.fromEntries(renamed), ...data };
}

export const replySchema = z
  .preprocess(
    withApiNames,
    z.object({ user: accountSchema, author_association: insider, body: text, html_url: address }),
  )
  .transform(({ user, author_association, body, html_url }) => ({
    author: user,
    byInsider: author_association,
    body,
    url: html_url,
  }));

const fields = z.object({
  number: z.int32().positive().optional(),
  repo: z
    .string()
    .regex(/^[\w.-]+\/[\w.-]+$/, "should be owner/name")
    .nullish(),
  html_url: address,
  title: text,
  body: text,
  user: accountSchema,
  author_association: insider,
  labels: z.array(z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)])).nullish(),
  pull_request: z.unknown().optional(),
  // The API gives only their number.
  comments: z.union([z.int(), z.array(replySchema)]).nullish(),
  state: text,
  state_reason: text,
  // Not a field of GitHub's, but other trackers' exports have it.
  duplicate_of: z.int32().positive().nullish().catch(undefined),
  created_at: time.optional(),
  updated_at: time.optional(),
  closed_at: time.nullish(),
});

function common(issue: z.output<typeof fields>) {
  const { number, html_url: url, title, body, user: author, author_association: byInsider } = issue;
  const repo = issue.repo ?? REPO_IN_URL.exec(url ?? "")?.[1];
  const comments = Array.isArray(issue.comments) ? issue.comments : [];
  // `completed` says nothing: it is the default, whatever became of the issue.
  const declined = ["not_planned", "duplicate"].includes(issue.state_reason.toLowerCase());
  const isClosed = issue.state.toLowerCase() === "closed";
  const ending = { isClosed, declined, closedAt: issue.closed_at ?? null };
  return { number, repo, url, title, body, author, byInsider, labels: issue.labels ?? [], comments, ...ending };
}

/** A thread to learn from needs neither a number nor dates. */
export const resolvedSchema = z.preprocess(withApiNames, fields).transform(common);

export const archivedSchema = z
  .preprocess(withApiNames, fields.required({ number: true, created_at: true }))
  .transform((issue) => {
    const { number, created_at: createdAt, updated_at: updatedAt = createdAt } = issue;
    const state = issue.state.toLowerCase();
    return {
      ...common(issue),
      number,
      isPullRequest: Boolean(issue.pull_request),
      hasComments: typeof issue.comments === "number" ? issue.comments > 0 : Boolean(issue.comments?.length),
      ...(issue.duplicate_of && { duplicateOf: issue.duplicate_of }),
      createdAt,
      updatedAt,
      closedAt: state === "open" ? null : (issue.closed_at ?? (state === "closed" ? updatedAt : null)),
    };
  });
