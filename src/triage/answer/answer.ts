import type { Advice } from "../../advice/advice.js";
import { likelyCause } from "../../advice/causes/findings.js";
import type { ShippedFix } from "../../advice/shipped.js";
import { HOUR, MINUTE } from "../../common/time.js";
import type { Overrides } from "../commands/overrides.js";
import { type BotComment, diagnosisComment } from "../thread/conversation.js";
import { removeOwnLabels } from "../thread/labels.js";
import { fits, fitsRepository, PER_ISSUE, type QuotaUse, updateUse } from "../thread/quota.js";
import type { IssueState } from "../thread/state.js";
import type { Write } from "../thread/write.js";
import { differs, type WantedComment, wantedComment } from "./comment.js";
import { wasDeleted, whyNoFirstComment } from "./first-comment.js";
import { droppedLabels, followUps, labelWrites } from "./follow-ups.js";
import { restoreAsking } from "./retraction.js";
import { announcement, isNews } from "./shipped.js";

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
  fix: ShippedFix | undefined;
  trigger: Trigger;
  used: QuotaUse[];
}

const CAPPED_WAIT = 10 * MINUTE;

export function planAnswer(input: AnswerInput): AnswerPlan {
  const { state, overrides, advice, fix, trigger } = input;
  const { conversation, now } = state;
  const botComment = diagnosisComment(conversation);
  const wanted = wantedComment(state, overrides, advice, fix, trigger !== "event");
  const answer = botComment ? update(botComment, wanted, input) : create(wanted, input);
  // A file that never arrives is given up on an hour after the last change.
  const awaitsFiles = advice.files.incomplete && now - conversation.updatedAt < HOUR;
  return awaitsFiles ? { ...answer, retryAt: now + 2 * MINUTE } : answer;
}

function create(wanted: WantedComment, { state, overrides, trigger }: AnswerInput): AnswerPlan {
  const deleted = wasDeleted(state);
  // Questions alone don't need a second comment beside the reply to `/diagnose`.
  const isWanted = wanted.answers && (trigger !== "event" || (overrides.invited && !deleted));
  const unwelcome = state.conversation.open ? whyNoFirstComment(state) : "it is closed";
  const skipped = wanted.useful ? (isWanted ? undefined : unwelcome) : "there is nothing useful to say";
  const { marker, text } = wanted;
  if (skipped) {
    // `labelWrites` removes the regression label, which must not be removed twice.
    const further = (marker.labels ?? []).filter(
      (label) => label !== state.config.settings.labels["possible-regression"],
    );
    const writes = deleted ? [...labelWrites(state, undefined), ...removeOwnLabels(state.conversation, further)] : [];
    return { writes, uses: [], skipped };
  }
  return { writes: [{ type: "comment", marker, text }, ...labelWrites(state, marker)], uses: [] };
}

function update(botComment: BotComment<"diagnosis">, wanted: WantedComment, input: AnswerInput): AnswerPlan {
  const { state, advice, fix, trigger, used } = input;
  const keep = (skipped: string) => ({ writes: followUps(botComment, state, advice), uses: [], skipped });
  const news =
    fix && state.conversation.open && isNews(botComment, likelyCause(advice.diagnosis), fix) ? fix : undefined;
  if (!news && !differs(wanted, botComment)) return keep("nothing changed");
  if (
    advice.files.incomplete &&
    botComment.marker.files &&
    trigger !== "override" &&
    !botComment.marker.retracted &&
    !keepsFindings(wanted, botComment)
  ) {
    return keep("a file that the diagnosis rests on can't be read now");
  }

  let { marker } = wanted;
  const uses: QuotaUse[] = [];
  if (trigger === "event" && !botComment.marker.retracted) {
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
  // The edit records that the release was announced, so that deleting the reply doesn't bring another.
  const before = [...(news ? announcement(state.conversation, news) : []), ...droppedLabels(botComment, marker, state)];
  const edited = { ...botComment, marker, updatedAt: state.now };
  const restored = restoreAsking(botComment, marker, state);
  return { writes: [...before, ...restored.writes, edit, ...followUps(edited, restored.state, advice)], uses };
}

function keepsFindings({ marker }: WantedComment, botComment: BotComment<"diagnosis">): boolean {
  return botComment.marker.findings.every((before) =>
    marker.findings.some(
      ({ id, confidence }) => id === before.id && [before.confidence, "likely"].includes(confidence),
    ),
  );
}
