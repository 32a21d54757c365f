import type { Probot } from "probot";
import type { z } from "zod";
import { deletedCommentOf } from "../adapters/github/thread.js";
import { issueJob } from "../adapters/store/job.js";
import { rememberPosted } from "../adapters/store/posted-comments.js";
import { fullName } from "../common/references.js";
import { MINUTE } from "../common/time.js";
import { postedByDeleted } from "../triage/thread/posted.js";
import { issueEvent } from "./payloads.js";
import type { HandlerContext } from "./types.js";

const EVENTS = [
  "issues.opened",
  "issues.edited",
  "issues.reopened",
  "issues.unlocked",
  "issues.labeled",
  "issues.unlabeled",
  "issues.milestoned",
  "issues.assigned",
  "issue_comment",
] as const;

/** An event only says "look at this issue". */
export function handleIssues(probot: Probot, { store, app, log }: HandlerContext): void {
  probot.on([...EVENTS], async ({ id, payload }) => {
    const event = issueEvent.parse(payload);
    const { repository, installation, issue } = event;
    const reason = whyDropped(event, app.login);
    if (reason) {
      log.info({ delivery: id, repository: fullName(repository), issue: issue.number, reason }, "skipped");
      return;
    }
    const target = { installation: installation.id, repository, number: issue.number };
    // The comment may be from before this database, and nothing on GitHub will say whose it was.
    const deleted = event.action === "deleted" ? deletedCommentOf(payload) : undefined;
    if (deleted) await rememberPosted(store.db, [{ target, posted: postedByDeleted(deleted, app.login) }]);
    const comment = event.action === "created" ? event.comment?.id : undefined;
    const delivery = { id, at: Date.now(), updatedAt: issue.updated_at, comment };
    await store.queue.add([issueJob(target, { delivery })]);
  });
}

function whyDropped(
  { action, issue, sender }: z.output<typeof issueEvent>,
  identity: string | undefined,
): string | undefined {
  if (issue.pull_request) return "it is a pull request";
  if (!sender) return undefined;
  if (sender.login === identity) return "the bot caused this event";
  // An issue form's labels each send an event, beside the one for the issue that already carries them.
  const isNew = (issue.updated_at ?? 0) - (issue.created_at ?? 0) < MINUTE;
  const isFormsLabel = action === "labeled" && sender.login === issue.user?.login && isNew;
  return isFormsLabel ? "the reporter's labels came with the issue" : undefined;
}
