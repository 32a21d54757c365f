import { hashOf } from "../../common/hash.js";
import { sameName } from "../../common/names.js";
import { MINUTE, SECOND } from "../../common/time.js";
import type { Policy } from "../../settings/policies.js";
import {
  answersTo,
  type BotComment,
  type Conversation,
  reporterReplies,
  type TimelineEvent,
} from "../thread/conversation.js";
import { isStillAsking } from "../thread/details.js";
import { additionOf, hasLabel, removalsOf } from "../thread/labels.js";
import { isReporter } from "../thread/reporter-text.js";
import type { Comment, Issue } from "../thread/thread.js";
import { covers, selectingLabels } from "./scope.js";

const ACTIVITY = ["renamed", "cross-referenced"];
/** GitHub can stamp an issue a moment after the change itself. */
const SLACK = 15 * SECOND;
/** The labels that come with an issue can be dated seconds after it. */
const TEMPLATE_SLACK = MINUTE;
const REMOVE_LIFECYCLE = /^\/remove-lifecycle\s+(?:stale|rotten)\b/im;
const ME_TOO =
  /^\W*\+1|\bme too\b|\bsame (?:here|issue|problem|error)\b|\bany (?:update|news|progress)|^\W*bump\b|\balso (?:see|hit|hav|fac|experienc)/i;

/** Whether the policy's clock runs at all. */
export function isRunning(policy: Policy, conversation: Conversation): boolean {
  if (!covers(policy, conversation)) return false;
  if (!policy.awaitsReporter) return true;

  const lastWord = reporterReplies(conversation).at(-1);
  if (selectingLabels(policy).length === 0) {
    return answersTo(conversation).some(({ id, rest }) => id > (lastWord?.id ?? 0) && !ME_TOO.test(rest));
  }
  return selections(policy, conversation).some(
    (addition) =>
      !isFromTemplate(addition, conversation) &&
      (!lastWord || addition.at > lastWord.createdAt || isStillAsking(addition, conversation)),
  );
}

/** Whether `isRunning` needs none of the issue's events. */
export function restsOnComments(policy: Policy, issue: Issue): boolean {
  return !covers(policy, issue) || (policy.awaitsReporter && selectingLabels(policy).length === 0);
}

/** When the idle days began. */
export function idleSince(policy: Policy, conversation: Conversation, warning: Comment | undefined): number {
  const restarts = [...selections(policy, conversation), ...interruptions(policy.label, conversation)];
  const activity = policy.ignoresUpdates ? [] : [...activityTimes(conversation), unexplainedUpdate(conversation)];
  return Math.max(conversation.createdAt, warning?.createdAt ?? 0, ...restarts.map(({ at }) => at), ...activity);
}

/** Nothing has happened since the warning that would void it. */
export function stands(warning: BotComment<"warning">, policy: Policy, conversation: Conversation): boolean {
  const { marker, createdAt } = warning;
  const events = [...selections(policy, conversation), ...interruptions(marker.label, conversation)];
  return (
    marker.policy === policy.key &&
    marker.body === hashOf(conversation.body) &&
    !conversation.userComments.some(({ id }) => id > warning.id) &&
    [...activityTimes(conversation), ...events.map(({ at }) => at)].every((at) => at <= createdAt) &&
    // The label can go in the very second of the warning.
    (hasLabel(conversation, marker.label) || removalsOf(conversation, marker.label).every(({ at }) => at < createdAt))
  );
}

/** Somebody took the mark off, and nobody has asked the reporter anything new since. */
export function wasOverruled(policy: Policy, conversation: Conversation, warning: Comment | undefined): boolean {
  if (!warning || hasLabel(conversation, policy.label)) return false;
  const since = Math.max(warning.createdAt, ...selections(policy, conversation).map(({ at }) => at));
  return removalsOf(conversation, policy.label).some(
    (removal) => !removal.byBot && removal.at >= since && !isRefresh(removal, conversation),
  );
}

/** The label was removed on Prow's `/remove-lifecycle`, which anyone can write. It means "fresh", and not "exempt". */
export function isRefresh({ type, label, at }: TimelineEvent, { events, userComments }: Conversation): boolean {
  if (type !== "unlabeled") return false;
  const added = events.findLast((event) => event.type === "labeled" && sameName(event.label, label) && event.at <= at);
  return userComments.some(
    ({ rest, createdAt }) => createdAt >= (added?.at ?? 0) && createdAt <= at && REMOVE_LIFECYCLE.test(rest),
  );
}

/** The events that added the policy's labels. */
function selections(policy: Policy, conversation: Conversation): TimelineEvent[] {
  return selectingLabels(policy)
    .filter((label) => hasLabel(conversation, label))
    .flatMap((label) => additionOf(conversation, label) ?? []);
}

function isFromTemplate({ actor, at }: TimelineEvent, conversation: Conversation): boolean {
  return isReporter(conversation, actor) && at - conversation.createdAt < TEMPLATE_SLACK;
}

function interruptions(label: string | null, conversation: Conversation): TimelineEvent[] {
  return [...removalsOf(conversation, label), ...conversation.events.filter(({ type }) => type === "reopened")];
}

function activityTimes({ userComments, events }: Conversation): number[] {
  const acts = events.filter(({ type, byPerson }) => byPerson && ACTIVITY.includes(type));
  return [...userComments.map(({ updatedAt }) => updatedAt), ...acts.map(({ at }) => at)];
}

/** REST shows no edits of the body. An update that no comment or event accounts for is taken for one. */
function unexplainedUpdate({ updatedAt, comments, events }: Conversation): number {
  const explained = [...comments.map((comment) => comment.updatedAt), ...events.map(({ at }) => at)];
  return explained.some((at) => Math.abs(updatedAt - at) <= SLACK) ? 0 : updatedAt;
}
