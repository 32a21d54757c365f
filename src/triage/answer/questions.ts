import type { Advice } from "../../advice/advice.js";
import type { Missing } from "../../matchers/types.js";
import type { Overrides } from "../commands/overrides.js";
import { diagnosisComment, lastCommentId } from "../thread/conversation.js";
import type { Asked } from "../thread/details.js";
import { type IssueState, isMaintainer } from "../thread/state.js";

/** The bot asks only once, and never a maintainer. */
export function mayAsk(state: IssueState, { items }: Advice): boolean {
  const { conversation } = state;
  if (!conversation.open || items.questions.length === 0) return false;
  return !diagnosisComment(conversation)?.marker.asked && !isMaintainer(state, conversation.author);
}

/** The record of what was asked, and those of the questions that still stand. */
export function questionsOf(
  state: IssueState,
  overrides: Overrides,
  advice: Advice,
): { asked: Asked; missing: Missing[] } {
  const { conversation } = state;
  const { questions, causes } = advice.items;
  const previous = diagnosisComment(conversation)?.marker;
  if (overrides.dismissedBy) return { asked: previous?.asked && { ...previous.asked, settled: true }, missing: [] };
  if (mayAsk(state, advice) && !overrides.solved) {
    const ids = questions.map(({ id }) => id);
    const at = previous && conversation.comments.at(-1)?.createdAt;
    return { asked: { ids, after: lastCommentId(conversation), at, settled: false }, missing: questions };
  }
  if (!previous?.asked) return { asked: undefined, missing: [] };

  const { ids, settled } = previous.asked;
  const missing = questions.filter(({ id }) => ids.includes(id));
  // A withdrawn finding takes its own questions along, which answers none of the others.
  if (missing.length > 0 && overrides.withdrawn.length > previous.withdrawn.length) {
    return { asked: { ...previous.asked, ids: missing.map(({ id }) => id) }, missing };
  }
  const hasNewEvidence = causes.some(({ entry }) => !previous.findings.some(({ id }) => id === entry.id));
  const isSettled = settled || overrides.solved || hasNewEvidence || missing.length < ids.length;
  return { asked: { ...previous.asked, settled: isSettled }, missing };
}
