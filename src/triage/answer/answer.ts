import type { Advice } from "../../advice/advice.js";
import { likelyCause } from "../../advice/causes/findings.js";
import { pointerText } from "../../comment/replies.js";
import { includesName } from "../../common/names.js";
import { DAY, HOUR, MINUTE } from "../../common/time.js";
import type { Overrides } from "../commands/overrides.js";
import { type BotComment, botCommentsOf, diagnosisComment } from "../thread/conversation.js";
import { addLabels, removalsOf, removeOwnLabels } from "../thread/labels.js";
import { fits, fitsRepository, PER_ISSUE, type QuotaUse, updateUse } from "../thread/quota.js";
import type { IssueState } from "../thread/state.js";
import type { Comment } from "../thread/thread.js";
import type { Write } from "../thread/write.js";
import { differs, type WantedComment, wantedComment } from "./comment.js";
import { wasDeleted, whyNotUnasked } from "./first-comment.js";
import { awaitsDetails } from "./questions.js";

/** What happens to the diagnosis comment and the labels that go with it. */
export interface AnswerPlan {
  writes: Write[];
  uses: QuotaUse[];
  /** Why the comment isn't written. */
  skipped?: string | undefined;
  /** When to look again, because something had to wait. */
  retryAt?: number | undefined;
}

/** A command asks for a fresh look, or changes the overrides. */
export type Trigger = "event" | "look" | "override";

interface AnswerInput {
  state: IssueState;
  overrides: Overrides;
  advice: Advice;
  trigger: Trigger;
  used: QuotaUse[];
}

const CAPPED_WAIT = 10 * MINUTE;

export function planAnswer(input: AnswerInput): AnswerPlan {
  const { state, overrides, advice, trigger } = input;
  const { conversation, now } = state;
  const botComment = diagnosisComment(conversation);
  const wanted = wantedComment(state, overrides, advice, trigger !== "event");
  const answer = botComment ? update(botComment, wanted, input) : create(wanted, input);
  // A file that never arrives is given up on an hour after the last change.
  const awaitsFiles = advice.files.incomplete && now - conversation.updatedAt < HOUR;
  return awaitsFiles ? { ...answer, retryAt: now + 2 * MINUTE } : answer;
}

function create(wanted: WantedComment, { state, overrides, trigger }: AnswerInput): AnswerPlan {
  const deleted = wasDeleted(state);
  // Questions alone don't need a second comment beside the reply to `/diagnose`.
  const isWanted = wanted.answers && (trigger !== "event" || (overrides.invited && !deleted));
  const unwelcome = state.conversation.open ? whyNotUnasked(state) : "it is closed";
  const skipped = wanted.useful ? (isWanted ? undefined : unwelcome) : "there is nothing useful to say";
  if (skipped) return { writes: deleted ? labelWrites(state, undefined) : [], uses: [], skipped };

  const { marker, text } = wanted;
  return { writes: [{ type: "comment", marker, text }, ...labelWrites(state, marker)], uses: [] };
}

function update(botComment: BotComment<"diagnosis">, wanted: WantedComment, input: AnswerInput): AnswerPlan {
  const { state, advice, trigger, used } = input;
  const keep = (skipped: string) => ({ writes: followUps(botComment, botComment.marker, input), uses: [], skipped });
  if (!differs(wanted, botComment)) return keep("nothing changed");
  if (
    advice.files.incomplete &&
    botComment.marker.files &&
    trigger !== "override" &&
    !keepsFindings(wanted, botComment)
  ) {
    return keep("a file that the diagnosis rests on can't be read now");
  }

  let { marker } = wanted;
  const uses: QuotaUse[] = [];
  if (trigger === "event") {
    const next = { number: (marker.updates.at(-1)?.number ?? 0) + 1, at: state.now };
    const use = updateUse(botComment.id, next);
    const times = marker.updates.map(({ at }) => at);
    if (!fits(next.at, times, PER_ISSUE) || !fitsRepository(use, used)) {
      return { ...keep("too many updates in an hour"), retryAt: state.now + CAPPED_WAIT };
    }
    uses.push(use);
    marker = { ...marker, updates: [...marker.updates, next].slice(-PER_ISSUE) };
  }
  const edit: Write = { type: "edit", comment: botComment.id, marker, text: wanted.text };
  return { writes: [edit, ...followUps({ ...botComment, updatedAt: state.now }, marker, input)], uses };
}

function keepsFindings({ marker }: WantedComment, botComment: BotComment<"diagnosis">): boolean {
  return botComment.marker.findings.every((before) =>
    marker.findings.some(
      ({ id, confidence }) => id === before.id && [before.confidence, "likely"].includes(confidence),
    ),
  );
}

/**
 * The labels and the pointer reply that go with the comment as `marker` describes it. They follow the marker and not
 * the fresh advice: so a run that died after the comment is completed, and they don't run ahead of a postponed edit.
 */
function followUps(botComment: Comment, marker: WantedComment["marker"], { state, advice }: AnswerInput): Write[] {
  const { conversation, now } = state;
  const cause = likelyCause(advice.diagnosis);
  const labels = labelWrites(state, marker);
  const isOwed =
    marker.announce && now - botComment.updatedAt < DAY && botCommentsOf(conversation, "pointer").length === 0;
  if (!isOwed || !cause) return labels;
  return [...labels, { type: "comment", marker: { kind: "pointer" }, text: pointerText(cause, botComment.url) }];
}

function labelWrites({ conversation, config }: IssueState, marker: WantedComment["marker"] | undefined): Write[] {
  const { labels } = config.settings;
  const asking = labels["needs-details"];
  const cause = marker?.label ? labels[marker.label] : null;
  const awaits = awaitsDetails(conversation, marker?.asked);
  const wantedLabels = [cause, awaits ? asking : null].filter((label) => label !== null);
  const known = [labels["known-cause"], labels["possible-regression"], !marker || marker.asked ? asking : null];
  const unwanted = known.filter((label) => !includesName(wantedLabels, label));
  // The asking label doesn't return when the reply that removed it is deleted.
  const asksNow = awaits && removalsOf(conversation, asking).length === 0;
  return [...removeOwnLabels(conversation, unwanted), ...addLabels(conversation, [cause, asksNow ? asking : null])];
}
