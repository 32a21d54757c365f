import type { Advice } from "../../advice/advice.js";
import { furtherLabelsOf, labelOf, reasonsToComment, rememberedOf, withItems } from "../../advice/advice.js";
import { NO_ITEMS } from "../../advice/advisors.js";
import { likelyCause } from "../../advice/causes/findings.js";
import type { ShippedFix } from "../../advice/shipped.js";
import { commentFor } from "../../comment/advice.js";
import { invitation, NO_LONGER_APPLIES } from "../../comment/replies.js";
import { hashOf } from "../../common/hash.js";
import type { Finding } from "../../matchers/types.js";
import type { Overrides } from "../commands/overrides.js";
import { type BotComment, type Conversation, diagnosisComment, reporterReplies } from "../thread/conversation.js";
import type { MarkerOf } from "../thread/marker.js";
import type { IssueState } from "../thread/state.js";
import { commentsWithCredentials } from "./credentials.js";
import { FIRST_COMMENT_WINDOW } from "./first-comment.js";
import { questionsOf } from "./questions.js";
import { releasesTold } from "./shipped.js";

/** The diagnosis comment as it should be. */
export interface WantedComment {
  marker: MarkerOf<"diagnosis">;
  text: string;
  useful: boolean;
  /** It holds more than questions. */
  answers: boolean;
}

export function wantedComment(
  state: IssueState,
  overrides: Overrides,
  advice: Advice,
  fix: ShippedFix | undefined,
  onCommand: boolean,
): WantedComment {
  const { conversation } = state;
  const { diagnosis, files, items } = advice;
  const botComment = diagnosisComment(conversation);
  const { asked, missing } = questionsOf(state, overrides, advice);
  const shown = withItems(
    advice,
    overrides.dismissedBy
      ? { ...NO_ITEMS, causes: items.causes, credentials: items.credentials }
      : { questions: missing },
  );
  const reasons = reasonsToComment(shown);
  const text = commentFor(shown, invitation(diagnosis)) ?? NO_LONGER_APPLIES;
  const cause = likelyCause(diagnosis);
  const labels = furtherLabelsOf(shown, state.config.settings);
  const told = (botComment && fix && releasesTold(botComment, cause, fix)) ?? [];

  const marker: WantedComment["marker"] = {
    kind: "diagnosis",
    text: hashOf(text),
    body: hashOf(conversation.body),
    findings: items.causes.map(({ entry, confidence }) => ({ id: entry.id, confidence })),
    label: labelOf(shown),
    labels: labels.length > 0 ? labels : undefined,
    asked,
    withdrawn: overrides.withdrawn,
    dismissedBy: overrides.dismissedBy,
    warned: botComment ? botComment.marker.warned : warnsOfComment(shown, conversation) || undefined,
    ...rememberedOf(shown.items),
    files: files.read,
    // A reply to a command notifies already.
    announce: !onCommand && botComment !== undefined && cause !== undefined && cameByComment(cause, botComment, state),
    regressed: (!onCommand && botComment && cause && regressedByComment(cause, botComment, conversation)) || undefined,
    // Releases already told stay listed while the tags can't be read, or they would be announced again.
    shipped: fix && [...new Set([...told, ...fix.tagged])],
    updates: botComment?.marker.updates ?? [],
  };
  return { marker, text, useful: reasons.length > 0, answers: reasons.some((id) => id !== "questions") };
}

/** Bookkeeping alone is not worth a write. */
export function differs({ marker }: WantedComment, botComment: BotComment<"diagnosis">): boolean {
  const substance = ({
    text,
    findings,
    label,
    labels,
    asked,
    withdrawn,
    dismissedBy,
    retracted,
  }: WantedComment["marker"]) =>
    JSON.stringify([text, findings, label, labels, asked, withdrawn, dismissedBy, retracted]);
  return substance(marker) !== substance(botComment.marker);
}

function warnsOfComment(shown: Advice, conversation: Conversation): boolean {
  return shown.items.credentials.length > 0 && commentsWithCredentials(conversation, shown).length > 0;
}

function cameByComment(
  cause: Finding,
  botComment: BotComment<"diagnosis">,
  { conversation, now }: IssueState,
): boolean {
  // Long after the reporter's last word, it is a new entry that found the cause.
  if (!reporterReplies(conversation).some(({ updatedAt }) => now - updatedAt <= FIRST_COMMENT_WINDOW)) return false;
  const { label, findings } = botComment.marker;
  // "It worked before" brings a label without any finding.
  if ((label && findings.some(({ confidence }) => confidence === "likely")) || cause.pinned) return false;
  if (cause.evidence.some((evidence) => evidence.in.startsWith("comment "))) return true;
  // The comment may have brought a file or a version in place of the evidence.
  return hasOnlyReplied(botComment, conversation);
}

function regressedByComment(cause: Finding, botComment: BotComment<"diagnosis">, conversation: Conversation): boolean {
  return (
    cause.verdict === "regression" &&
    botComment.marker.label === "known-cause" &&
    hasOnlyReplied(botComment, conversation)
  );
}

/** Since the comment was written, the reporter has replied and has not edited the report. */
function hasOnlyReplied(botComment: BotComment<"diagnosis">, conversation: Conversation): boolean {
  const hasReplied = reporterReplies(conversation).some(({ updatedAt }) => updatedAt >= botComment.updatedAt);
  return hasReplied && botComment.marker.body === hashOf(conversation.body);
}
