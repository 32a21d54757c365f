import type { Entry } from "../knowledge/entry.js";
import { isTyped } from "../report/report.js";
import { evaluate, holdsAny, isPrintedSign, isSolid } from "./conditions/index.js";
import type { ConditionResult, Hit, MatchContext } from "./context.js";
import { dismissalOf } from "./dismissal.js";
import { isWithin } from "./ranges.js";
import type { Confidence } from "./types.js";

export interface Grade {
  confidence: Confidence;
  hits: Hit[];
}

/** How well the evidence supports an entry, or the reason why it doesn't. */
export function gradeOf(entry: Entry, context: MatchContext): Grade | { reason: string } {
  const grade = supportFor(entry, context);
  if (!grade) return { reason: "no condition holds in full" };
  if (holdsAny(entry.unless, { ...context, since: 0 })) return { reason: "a condition under `unless` holds" };
  const dismissal = dismissalOf(entry, grade, context);
  if (dismissal) return { reason: dismissal };
  const isSpared = Object.entries(entry.affected).some(([key, range]) => {
    const line = context.lineOf(key);
    return typeof line !== "string" && isWithin(line.version, range) === false;
  });
  return isSpared ? { reason: "the version is outside `affected`" } : grade;
}

function supportFor(entry: Entry, context: MatchContext): Grade | undefined {
  const likely = entry.likely.map((condition) => evaluate(condition, context));
  const proven = likely.filter(isProof);
  if (proven.length > 0) return { confidence: "likely", hits: proven.flatMap(({ hits }) => hits) };

  const suggestive = likely.filter(({ truth, hits }) => truth || hits.some(isPrintedSign));
  const possible = entry.possible.map((condition) => evaluate(condition, context)).filter(({ truth }) => truth);
  const hits = [...suggestive, ...possible].flatMap((result) => result.hits);
  return hits.length > 0 ? { confidence: "possible", hits } : undefined;
}

function isProof({ truth, hits }: ConditionResult): boolean {
  return truth === true && hits.some(isSolid) && hits.every(({ post }) => isTyped(post));
}
