import type { Advice } from "../../advice/advice.js";
import { credentialText } from "../../comment/replies.js";
import { holdsLiveCredential } from "../../common/redact.js";
import { HOUR } from "../../common/time.js";
import { botCommentsOf, type Conversation, diagnosisComment, type UserComment } from "../thread/conversation.js";
import { lastDeletion } from "../thread/posted.js";
import type { IssueState } from "../thread/state.js";
import type { Write } from "../thread/write.js";
import { FIRST_COMMENT_WINDOW, isBeforeStart, lastSignOfComment } from "./first-comment.js";

/** The reporter's comments that hold a live credential, or link to a file that was read and holds one. */
export function commentsWithCredentials({ userComments }: Conversation, advice: Advice | undefined): UserComment[] {
  const files = advice?.text.files?.filter(({ name }) => advice.items.credentials.includes(name)) ?? [];
  return userComments
    .filter(({ byReporter }) => byReporter)
    .filter(({ rest }, index) => files.some(({ comment }) => comment === index) || holdsLiveCredential(rest));
}

/** An edit of the diagnosis comment notifies nobody, so a credential in a later comment gets a reply. */
export function credentialWarning(state: IssueState, advice: Advice | undefined, planned: Write[]): Write[] {
  if (planned.some((write) => write.type === "comment" && write.marker.kind === "diagnosis" && write.marker.warned))
    return [];
  const warnedUntil = warnedUpTo(state);
  const leak = commentsWithCredentials(state.conversation, advice).find(
    ({ createdAt, updatedAt }) =>
      createdAt > warnedUntil && state.now - updatedAt <= FIRST_COMMENT_WINDOW && !isBeforeStart(updatedAt, state),
  );
  return leak ? [{ type: "comment", marker: { kind: "credential" }, text: credentialText(leak.url) }] : [];
}

/** A warning also stands for the hour after it, which limits what a reporter can make the bot write. */
function warnedUpTo(state: IssueState): number {
  const { conversation, posted } = state;
  const botComment = diagnosisComment(conversation);
  const warnings = [
    botCommentsOf(conversation, "credential").at(-1)?.createdAt,
    posted?.credential,
    botComment?.marker.warned ? botComment.createdAt : undefined,
  ].flatMap((at) => (at === undefined ? [] : at + HOUR));
  // What was deleted may have been a warning.
  return Math.max(...warnings, (botComment ? lastDeletion(state) : lastSignOfComment(state)) ?? 0);
}
