import { RETRACTED } from "../../comment/replies.js";
import { type BotComment, botCommentsOf, diagnosisComment } from "../thread/conversation.js";
import { awaitsDetails } from "../thread/details.js";
import { addLabels, removeOwnLabels } from "../thread/labels.js";
import type { MarkerOf } from "../thread/marker.js";
import { stateAfter } from "../thread/simulate-writes.js";
import type { IssueState } from "../thread/state.js";
import type { Write } from "../thread/write.js";
import { wasDeleted } from "./first-comment.js";
import { droppedLabels, labelWrites } from "./follow-ups.js";

/** What `/diagnose off` takes back. The marker keeps the rest, so that `/diagnose on` goes on from there. */
export function retraction(state: IssueState): Write[] {
  const botComment = diagnosisComment(state.conversation);
  if (!botComment) return wasDeleted(state) ? labelWrites(state, undefined) : [];
  if (botComment.marker.retracted) return [];

  const { marker, id } = botComment;
  const bare = {
    ...marker,
    label: undefined,
    labels: undefined,
    asked: marker.asked && { ...marker.asked, settled: true },
  };
  // The edit goes last: until it is made, an interrupted retraction is taken up again.
  return [
    ...labelWrites(state, bare),
    ...droppedLabels(botComment, bare, state),
    { type: "edit", comment: id, marker: { ...marker, retracted: true }, text: RETRACTED },
  ];
}

/** The stale lifecycle stops too, and other bots would act on a mark that stayed. */
export function staleMarkRemovals({ conversation }: IssueState): Write[] {
  const marks = botCommentsOf(conversation, "warning").map(({ marker }) => marker.label);
  return conversation.open ? removeOwnLabels(conversation, marks) : [];
}

/** The asking label is added only once, unless it went with a retraction. Returns the state with it, too. */
export function restoreAsking(
  botComment: BotComment<"diagnosis">,
  next: MarkerOf<"diagnosis">,
  state: IssueState,
): { writes: Write[]; state: IssueState } {
  const { conversation, config } = state;
  const isRestored = botComment.marker.retracted && awaitsDetails(conversation, next.asked);
  const writes = isRestored ? addLabels(conversation, [config.settings.labels["needs-details"]]) : [];
  return { writes, state: stateAfter(state, writes) };
}
