import { readIsMaintainer } from "../../adapters/github/roles.js";
import { readIssue, readThread } from "../../adapters/github/thread.js";
import { sameName } from "../../common/names.js";
import { type Account, fullName, type IssueRef, repoNamed } from "../../common/references.js";
import { conversationOf } from "../../triage/thread/conversation.js";
import { isDigestIssue } from "../../triage/thread/digest-issue.js";
import type { QuotaUse } from "../../triage/thread/quota.js";
import { type IssueState, whyUntouchable } from "../../triage/thread/state.js";
import type { Thread } from "../../triage/thread/thread.js";
import type { Context } from "../context.js";

export interface ReadOptions {
  /** A sweep found the issue due. */
  due?: boolean | undefined;
  /** An earlier attempt may have written, so the issue's own count of comments isn't trusted. */
  isRetry?: boolean | undefined;
  /** A comment was made lately, which that count can trail too. */
  expectsComments?: boolean | undefined;
  /** The caller has just read it. */
  thread?: Thread | undefined;
}

/** The issue with its comments, events and settings, or why there is nothing to decide. */
export async function readState(
  ref: IssueRef,
  context: Context,
  options: ReadOptions,
): Promise<IssueState | { skipped: string }> {
  const now = context.now().getTime();
  const issue = options.thread ?? (await readIssue(context.github, ref));
  // GitHub redirects to the issue's new home, whose own event will come.
  const skipped = sameName(issue.repo, fullName(ref)) ? whyUntouchable(issue) : "it was transferred";
  if (skipped) return { skipped };

  const config = await context.configs.get(ref, context);
  if (isDigestIssue(issue, context.identity, config.settings)) return { skipped: "it is the digest" };
  const hasComments = issue.hasComments || Boolean(options.isRetry || options.expectsComments);
  const thread = options.thread ?? (await readThread(context.github, { ...issue, hasComments }, options.due ?? false));
  const conversation = conversationOf(thread, config.settings, context.identity);
  if (conversation.fromNewerRelease) return { skipped: "a newer release of the bot has written here" };
  return {
    conversation,
    config,
    now,
    installedAt: context.installedAt?.getTime(),
    roles: new Map(),
  };
}

/** The state, knowing also whether the authors of these posts are maintainers. Each new login costs a call. */
export async function withRoles(
  state: IssueState,
  posts: { author: Account }[],
  context: Context,
): Promise<IssueState> {
  const repo = repoNamed(state.conversation.repo);
  const roles = new Map(state.roles);
  for (const { author } of posts) {
    if (roles.has(author.login)) continue;
    roles.set(author.login, (await readIsMaintainer(context.github, repo, author.login)) ? "maintainer" : "other");
  }
  return { ...state, roles };
}

/** Reading what the repository has used costs a call, so that is done only for a decision that would use more. */
export async function withinQuota<Decision extends { uses: QuotaUse[] }>(
  { conversation, config }: IssueState,
  context: Context,
  decide: (used: QuotaUse[]) => Decision,
): Promise<Decision & { used: QuotaUse[] }> {
  const unlimited = decide([]);
  if (unlimited.uses.length === 0) return { ...unlimited, used: [] };
  const since = Math.min(...unlimited.uses.map(({ at }) => at));
  const used = await context.quotas.read(repoNamed(conversation.repo), since, config.settings, context);
  return { ...decide(used), used };
}
