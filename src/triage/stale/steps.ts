import { closingText, warningText } from "../../comment/stale.js";
import { hashOf } from "../../common/hash.js";
import { includesName, sameName } from "../../common/names.js";
import { DAY } from "../../common/time.js";
import type { Policy } from "../../settings/policies.js";
import { cameAfter } from "../thread/comment-ids.js";
import {
  type BotComment,
  botCommentsOf,
  type Conversation,
  hasWords,
  lastCommentId,
  reporterReplies,
} from "../thread/conversation.js";
import { isStillAsking } from "../thread/details.js";
import { additionOf, addLabels, hasLabel, isOwnLabel, removeLabels, removeOwnLabels } from "../thread/labels.js";
import type { Comment } from "../thread/thread.js";
import type { Write } from "../thread/write.js";
import { idleSince, isRefresh, isRunning, stands, wasOverruled } from "./clock.js";
import { NEVER, selectingLabels } from "./scope.js";

export type StaleAction = "mark-stale" | "unmark" | "close" | "reopen" | "answered";

export interface StaleStep {
  action: StaleAction;
  writes: Write[];
}

/** Prow's way to say it. */
const OBJECTION = /^\/(?:reopen|remove-lifecycle)\b/im;
const SOLVED = /(?:^|[/:] ?)(?:solved|resolved|fixed)$/i;

/** A reporter who answers an issue that the bot closed usually can't reopen it. */
export function reopening(conversation: Conversation): StaleStep | undefined {
  const closing = botCommentsOf(conversation, "closing").at(-1);
  if (conversation.open || !closing) return undefined;
  const { events } = conversation;
  const isOurs =
    events.findLast(({ type }) => type === "closed")?.byBot &&
    !events.some(({ type, at }) => type === "reopened" && at > closing.createdAt);
  const isAnswered = conversation.userComments.some(
    (userComment) =>
      userComment.byReporter &&
      cameAfter(userComment, closing.marker.after, closing, conversation) &&
      (hasWords(userComment) || OBJECTION.test(userComment.rest)),
  );
  return isOurs && isAnswered ? { action: "reopen", writes: [{ type: "reopen" }] } : undefined;
}

/** Removes `needs-information` once the reporter has replied: the one label that the bot removes for somebody else. */
export function acknowledgement(conversation: Conversation, label: string | null): StaleStep | undefined {
  if (!label) return undefined;
  const asked = additionOf(conversation, label);
  const isAnswered =
    asked &&
    !isStillAsking(asked, conversation) &&
    reporterReplies(conversation).some(({ createdAt }) => createdAt > asked.at);
  const writes = isAnswered ? removeLabels(conversation, [label]) : [];
  return writes.length > 0 ? { action: "answered", writes } : undefined;
}

/** Policies that mark with the same label share one mark. */
export function byMark(policies: Policy[]): Policy[][] {
  return policies
    .map((policy) => policies.filter(({ label }) => sameName(label, policy.label)))
    .filter((group, index) => group[0] === policies[index]);
}

/** Takes back a mark that no longer stands. */
export function unmarking(policies: Policy[], conversation: Conversation): StaleStep | undefined {
  const warning = lastWarning(policies, conversation);
  const policy = policies.find(({ key }) => key === warning?.marker.policy) ?? policies[0];
  if (!warning || !policy || standingPolicy(warning, policies, conversation)) return undefined;

  const { label } = warning.marker;
  const isOurs = isOwnLabel(conversation, label) && (additionOf(conversation, label)?.at ?? 0) <= warning.createdAt;
  const writes = removeOwnLabels(conversation, [policy.closeLabel]);
  if (isOurs && policy.unmarks) {
    // The mark goes last: while it is there, an interrupted unmarking is taken up again.
    const { addWhenUnstale, removeWhenUnstale } = policy;
    writes.push(
      ...addLabels(conversation, addWhenUnstale),
      ...removeLabels(conversation, [...removeWhenUnstale, label]),
    );
  }
  return writes.length > 0 ? { action: "unmark", writes } : undefined;
}

/** The warning or the closure that time has made due. */
export function advancing(policies: Policy[], conversation: Conversation, now: number): StaleStep | undefined {
  const due = upcoming(policies, conversation).find(({ after }) => now > after);
  if (!due) return undefined;
  return due.closes ? closing(due.policy, due.closes, conversation) : marking(due.policy, conversation, now);
}

/** When time alone brings the next warning or closure. */
export function dueAfter(policies: Policy[], conversation: Conversation): number {
  const steps = conversation.open ? byMark(policies).flatMap((group) => upcoming(group, conversation)) : [];
  return Math.min(NEVER, ...steps.map(({ after }) => after));
}

/** A warning, or the closure that follows this one. */
type Upcoming = { policy: Policy; after: number; closes?: Comment };

function upcoming(policies: Policy[], conversation: Conversation): Upcoming[] {
  const warning = lastWarning(policies, conversation);
  const policy = warning && standingPolicy(warning, policies, conversation);
  if (!warning || !policy)
    return policies.map((each) => ({ policy: each, after: warnsAfter(each, warning, conversation) }));
  if (policy.daysBeforeClose === null) return [];
  // A warning that announced no closure doesn't count as one.
  if (warning.marker.days === null) return [{ policy, after: 0 }];
  const days = Math.max(warning.marker.days, policy.daysBeforeClose);
  return [{ policy, after: warning.createdAt + days * DAY, closes: warning }];
}

function lastWarning(policies: Policy[], conversation: Conversation): BotComment<"warning"> | undefined {
  return botCommentsOf(conversation, "warning").findLast(({ marker }) =>
    policies.some(({ label }) => sameName(label, marker.label)),
  );
}

function standingPolicy(
  warning: BotComment<"warning">,
  policies: Policy[],
  conversation: Conversation,
): Policy | undefined {
  return policies.find((policy) => isRunning(policy, conversation) && stands(warning, policy, conversation));
}

function warnsAfter(policy: Policy, warning: Comment | undefined, conversation: Conversation): number {
  if (!isRunning(policy, conversation) || wasOverruled(policy, conversation, warning)) return NEVER;
  const since = idleSince(policy, conversation, warning);
  if (policy.daysBeforeStale !== null) return since + policy.daysBeforeStale * DAY;
  const byHand = hasLabel(conversation, policy.label) ? additionOf(conversation, policy.label) : undefined;
  return byHand && byHand.at >= since && byHand.at > (warning?.createdAt ?? 0) ? 0 : NEVER;
}

/** The label goes first: a listing shows it, so the next sweep finds a marking that was interrupted. */
function marking(policy: Policy, conversation: Conversation, now: number): StaleStep {
  const { key, label, daysBeforeClose: days } = policy;
  const marker = { kind: "warning", policy: key, label, days, body: hashOf(conversation.body) } as const;
  const text = warningText({
    ...purposeOf(policy, conversation),
    message: policy.message,
    closesAt: days === null ? null : now + days * DAY,
  });
  const dropped = policy.removeWhenStale.filter(
    (each) => !includesName(selectingLabels(policy), each) && !sameName(each, label),
  );
  const events = conversation.events.filter((event) => !isRefresh(event, conversation));
  const labels = [...addLabels({ ...conversation, events }, [label]), ...removeLabels(conversation, dropped)];
  return { action: "mark-stale", writes: [...labels, { type: "comment", marker, text }] };
}

function closing(policy: Policy, warning: Comment, conversation: Conversation): StaleStep {
  const writes: Write[] = [];
  if (!botCommentsOf(conversation, "closing").some(({ id }) => id > warning.id)) {
    const text = closingText({ ...purposeOf(policy, conversation), message: policy.closeMessage });
    writes.push({ type: "comment", marker: { kind: "closing", after: lastCommentId(conversation) }, text });
  }
  writes.push(...addLabels(conversation, [policy.closeLabel]), { type: "close", reason: policy.closeReason });
  return { action: "close", writes };
}

/** Only a label says that an issue is solved. Workflows close solved issues as not planned, and idle ones as completed. */
function purposeOf(policy: Policy, conversation: Conversation) {
  const labels = selectingLabels(policy).filter((each) => hasLabel(conversation, each));
  const whose = policy.awaitsReporter ? "reporter" : "anyone";
  return { labels, awaits: labels.some((label) => SOLVED.test(label)) ? "objection" : whose } as const;
}
