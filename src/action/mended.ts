import { z } from "zod";
import { statusOf } from "../adapters/github/errors.js";
import { readText } from "../adapters/github/files.js";
import { Headroom } from "../adapters/github/reserve.js";
import { listIssues } from "../adapters/github/thread.js";
import type { RepoRef } from "../common/references.js";
import { parseSettings } from "../settings/parse.js";
import { SETTINGS_PATH } from "../settings/schema.js";
import { FIRST_COMMENT_WINDOW } from "../triage/answer/first-comment.js";
import type { Context } from "../workflows/context.js";
import type { Outcome } from "../workflows/reconcile/outcome.js";
import { reconcileWithRetries } from "./retry.js";

/** The sweep that follows needs calls too. */
const RESERVE = 0.6;
const MAX_COMMITS = 20;

const commitsSchema = z.array(
  z
    .object({ sha: z.string(), commit: z.object({ committer: z.object({ date: z.string() }) }) })
    .transform(({ sha, commit }) => ({ sha, at: Date.parse(commit.committer.date) })),
);

/** Answers the issues that were opened while the settings were broken. Returns those that changed, by number. */
export async function answerHeldBack(repo: RepoRef, context: Context): Promise<Map<number, Outcome>> {
  const answered = new Map<number, Outcome>();
  if ((await context.configs.get(repo, context)).broken.length > 0) return answered;
  const since = await brokenSince(repo, context);
  if (since === undefined) return answered;

  const headroom = new Headroom();
  const release = headroom.reserve(context.github, 0, context.now);
  try {
    const issues = await listIssues(context.github, repo, { state: "open", since: new Date(since).toISOString() });
    const opened = issues.filter(({ isPullRequest, createdAt }) => !isPullRequest && createdAt >= since);
    // Those without a comment first, so that the next run gets further.
    for (const { number } of opened.sort((a, b) => Number(a.hasComments) - Number(b.hasComments))) {
      if (headroom.spare(RESERVE, context.now()) <= 0) break;
      const outcome = await reconcileWithRetries({ ...repo, number }, context);
      if (outcome.writes.length > 0) answered.set(number, outcome);
    }
  } finally {
    release();
  }
  return answered;
}

/** The Action remembers nothing, so the file's history has to tell. It looks back as far as a first comment can. */
async function brokenSince({ owner, repo }: RepoRef, { github, now }: Context): Promise<number | undefined> {
  const oldest = now().getTime() - FIRST_COMMENT_WINDOW;
  const { data } = await github.repos
    .listCommits({ owner, repo, path: SETTINGS_PATH, per_page: MAX_COMMITS })
    .catch((error) => {
      // An empty repository answers 409.
      if (statusOf(error) === 409 || statusOf(error) === 404) return { data: [] };
      throw error;
    });
  const commits = commitsSchema.parse(data);
  const replaced = commits.filter((_, index) => (commits[index - 1]?.at ?? 0) > oldest);

  for (const { sha, at } of replaced.reverse()) {
    const text = await readText(github, { owner, repo, ref: sha }, SETTINGS_PATH);
    const parsed = text && "value" in text ? parseSettings({ path: SETTINGS_PATH, text: text.value }) : text;
    if (parsed && "problems" in parsed) return Math.max(at, oldest);
  }
  return undefined;
}
