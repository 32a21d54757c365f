import { readComments, readIssue, readListedThread, refOf } from "../../adapters/github/thread.js";
import type { IssueRef } from "../../common/references.js";
import type { RepoConfig } from "../../settings/config.js";
import type { Policy } from "../../settings/policies.js";
import { isRunning, restsOnComments } from "../../triage/stale/clock.js";
import { NEVER } from "../../triage/stale/scope.js";
import { dueAfter, type StaleAction } from "../../triage/stale/steps.js";
import { botCommentsOf, conversationOf } from "../../triage/thread/conversation.js";
import { hasLabel } from "../../triage/thread/labels.js";
import type { Issue, Thread } from "../../triage/thread/thread.js";
import type { Context } from "../context.js";
import { reconcile } from "../reconcile/reconcile.js";

export interface VisitOptions {
  config: RepoConfig;
  policies: Policy[];
  /** The issue may be marked or closed. */
  due: boolean;
  dryRun: boolean;
  /** Takes each due issue in place of writing to it, so that a queue can keep one writer per issue. */
  handOver?: ((issue: IssueRef) => Promise<unknown>) | undefined;
}

/** Takes the step that is due on a listed issue, or says when one will be. Most issues cost one call. */
export async function visit(
  issue: Issue,
  context: Context,
  options: VisitOptions,
): Promise<{ action: StaleAction } | { dueAfter: number }> {
  const { config, policies, due, dryRun, handOver } = options;
  const thread = await readUnlessSpared(issue, context, options);
  if (!thread) return { dueAfter: NEVER };

  const ref = refOf(issue);
  const how = { due, dryRun, staleOnly: true };
  const planned = await reconcile(ref, context, { ...how, thread, planOnly: true });
  if (!planned.action) {
    const after = dueAfter(policies, conversationOf(thread, config.settings, context.identity));
    // What is due and yet not planned is held back by a command, which only a change to the issue undoes.
    return { dueAfter: due && after < context.now().getTime() ? NEVER : after };
  }
  if (handOver) {
    if (!dryRun) await handOver(ref);
    return { action: planned.action };
  }
  const current = dryRun ? thread : await ifUnchanged(thread, context);
  const { action } = await reconcile(ref, context, { ...how, thread: current });
  return action ? { action } : { dueAfter: 0 };
}

async function readUnlessSpared(
  issue: Issue,
  { github, identity }: Context,
  { config: { settings }, policies }: VisitOptions,
): Promise<Thread | undefined> {
  const mayUndo = !issue.open || hasLabel(issue, settings.labels["needs-information"]);
  if (mayUndo || !policies.every((policy) => restsOnComments(policy, issue))) return readListedThread(github, issue);

  const comments = await readComments(github, issue);
  const conversation = conversationOf({ ...issue, comments, events: [] }, settings, identity);
  const isSpared =
    botCommentsOf(conversation, "warning").length === 0 && !policies.some((policy) => isRunning(policy, conversation));
  return isSpared ? undefined : readListedThread(github, issue, comments);
}

/** The listing can be minutes old. */
async function ifUnchanged(thread: Thread, { github }: Context): Promise<Thread | undefined> {
  const issue = await readIssue(github, refOf(thread));
  return issue.url === thread.url && issue.updatedAt === thread.updatedAt ? { ...thread, ...issue } : undefined;
}
