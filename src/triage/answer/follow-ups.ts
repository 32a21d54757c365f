import type { Advice } from "../../advice/advice.js";
import { likelyCause } from "../../advice/causes/findings.js";
import { regressionText } from "../../comment/follow-ups.js";
import { pointerText } from "../../comment/replies.js";
import { includesName } from "../../common/names.js";
import { DAY } from "../../common/time.js";
import { type BotComment, botCommentsOf } from "../thread/conversation.js";
import { awaitsDetails } from "../thread/details.js";
import { additionOf, addLabels, removalsOf, removeOwnLabels } from "../thread/labels.js";
import type { MarkerOf } from "../thread/marker.js";
import { lastDeletion } from "../thread/posted.js";
import type { IssueState } from "../thread/state.js";
import type { Write } from "../thread/write.js";

type Marker = MarkerOf<"diagnosis">;

/**
 * The labels and the short reply that go with the comment. They follow its marker and not the fresh advice: so a run
 * that died after the comment is completed, and they don't run ahead of a postponed edit.
 */
export function followUps(botComment: BotComment<"diagnosis">, state: IssueState, { diagnosis }: Advice): Write[] {
  const { marker, updatedAt, url } = botComment;
  const cause = likelyCause(diagnosis);
  const writes = labelWrites(state, marker);
  const isOwed = state.now - updatedAt < DAY && (lastDeletion(state) ?? 0) < updatedAt;
  const mayReply = (kind: "pointer" | "regression") =>
    isOwed && !state.posted?.[kind] && botCommentsOf(state.conversation, kind).length === 0;
  if (marker.announce && cause && mayReply("pointer")) {
    writes.push({ type: "comment", marker: { kind: "pointer" }, text: pointerText(cause, url) });
  }
  if (marker.regressed && cause?.release && cause.verdict === "regression" && mayReply("regression")) {
    writes.push({ type: "comment", marker: { kind: "regression" }, text: regressionText(cause.release, url) });
  }
  return writes;
}

export function labelWrites({ conversation, config }: IssueState, marker: Marker | undefined): Write[] {
  const { labels } = config.settings;
  const asking = labels["needs-details"];
  const causes = [marker?.label ? labels[marker.label] : null, ...(marker?.labels ?? [])];
  const awaits = awaitsDetails(conversation, marker?.asked);
  const wantedLabels = [...causes, awaits ? asking : null].filter((label) => label !== null);
  const known = [labels["known-cause"], labels["possible-regression"], !marker || marker.asked ? asking : null];
  const unwanted = known.filter((label) => !includesName(wantedLabels, label));
  // The asking label doesn't return when the reply that removed it is deleted.
  const asksNow = awaits && removalsOf(conversation, asking).length === 0;
  return [...removeOwnLabels(conversation, unwanted), ...addLabels(conversation, [...causes, asksNow ? asking : null])];
}

/** Removes the entries' labels that the next marker lacks. It has to come before the edit, which forgets them. */
export function droppedLabels(botComment: BotComment<"diagnosis">, next: Marker, state: IssueState): Write[] {
  const { conversation, config } = state;
  const kept = [...(next.labels ?? []), config.settings.labels["possible-regression"] ?? ""];
  const dropped = (botComment.marker.labels ?? []).filter((label) => !includesName(kept, label));
  // Under the Action's identity, a label from before the comment is another workflow's.
  const isLater = (label: string) => (additionOf(conversation, label)?.at ?? 0) >= botComment.createdAt;
  return removeOwnLabels(conversation, dropped.filter(isLater));
}
