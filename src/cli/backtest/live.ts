import type { Octokit } from "@octokit/rest";
import { offlineRepository } from "../../adapters/files/repository.js";
import { changedIssues } from "../../adapters/github/changed-issues.js";
import { classify } from "../../adapters/github/errors.js";
import { explainedFailure } from "../../adapters/github/failure.js";
import { readEnding, readReplies } from "../../adapters/github/fix.js";
import { Failure } from "../../common/errors.js";
import type { RepoRef } from "../../common/references.js";
import { fullName } from "../../common/references.js";
import type { ArchivedComment, ArchivedIssue } from "../../history/archive.js";
import { pastIssueOf } from "../../history/past-issue.js";
import type { Ending } from "../../history/types.js";
import { describeProblem, type KnowledgeFile } from "../../knowledge/yaml.js";
import type { Settings } from "../../settings/schema.js";
import type { ReplaySource } from "../../workflows/backtest/replay.js";
import { ACTIONS_IDENTITY, tokenContext } from "../../workflows/token-context.js";
import { startProgress } from "../progress.js";
import { DownloadCache } from "./download-cache.js";

/** A repository's issues, with its own settings and entries. `given` entries come before its own, and `settings` replace its own. */
export async function download(
  ref: RepoRef,
  givenRepo: string | undefined,
  given: KnowledgeFile[],
  settings: Settings | undefined,
): Promise<{ issues: ArchivedIssue[]; replaySource: ReplaySource }> {
  // Nothing is written, so it doesn't matter whose token it is.
  const context = await tokenContext({ identity: ACTIONS_IDENTITY, logLevel: "silent" });
  const { github } = context;
  const [issues, config] = await downloadIssues(github, ref)
    .then(async (all) => [all, await context.configs.get(ref, context)] as const)
    .catch((error) => Promise.reject(resumable(error, ref)));
  if (config.broken[0] && !settings) throw new Failure(describeProblem(config.broken[0]));
  for (const problem of config.skipped) console.error(`Skipped ${describeProblem(problem)}`);
  if (issues.length === 0) throw new Failure(`${fullName(ref)} has no issues`);

  let isLimited = false;
  /** Details are worth having, but not worth waiting an hour for. */
  async function detail<Value>(cache: DownloadCache<Value>, issue: ArchivedIssue, fetch: () => Promise<Value>) {
    const key = `${issue.number} ${issue.updatedAt}`;
    try {
      if (cache.get(key) === undefined && !isLimited) cache.set(key, await fetch());
    } catch (error) {
      const { kind } = classify(error);
      if (kind === "failed") throw resumable(error, ref);
      isLimited = kind === "rate-limited";
      if (isLimited)
        console.error(
          `${resumable(error, ref).message}. Until then, some endings, duplicates and withdrawals are missing.`,
        );
    }
    return cache.get(key);
  }

  const own = [...given, ...config.own];
  const [comments, endings] = [
    new DownloadCache<ArchivedComment[]>(ref, "comments"),
    new DownloadCache<Ending>(ref, "endings"),
  ];
  const refOf = (issue: ArchivedIssue) => ({ ...ref, ...pastIssueOf(issue, fullName(ref)) });
  return {
    issues,
    replaySource: {
      repo: givenRepo ?? fullName(ref),
      repository: offlineRepository(own, settings ?? config.settings),
      commentsOf: async (issue) =>
        (issue.hasComments && (await detail(comments, issue, () => readReplies(github, refOf(issue))))) || [],
      endingOf: async (issue) =>
        (await detail(endings, issue, () => readEnding(github, refOf(issue)))) ?? { state: "unknown" },
    },
  };
}

async function downloadIssues(github: Octokit, ref: RepoRef): Promise<ArchivedIssue[]> {
  const [issues, marks] = [new DownloadCache<ArchivedIssue>(ref, "issues"), new DownloadCache<number>(ref, "marks")];
  const progress = startProgress();
  try {
    for await (const page of changedIssues(github, ref, (issues.values().length > 0 && marks.get("cursor")) || 0)) {
      for (const issue of page.issues) issues.set(String(issue.number), issue);
      marks.set("cursor", page.cursor);
      progress.show(`Downloaded ${issues.values().length} issues`);
    }
  } finally {
    progress.end();
  }
  return issues.values();
}

function resumable(error: unknown, ref: RepoRef): Failure {
  const failure = explainedFailure(error, ref);
  if (classify(error).kind !== "rate-limited") return failure;
  const hint = process.env.GITHUB_TOKEN ? "" : " (GITHUB_TOKEN raises it)";
  return new Failure(`${failure.message}${hint}; the next run goes on from here`);
}
