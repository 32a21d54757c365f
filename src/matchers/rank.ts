import { answersTo } from "../knowledge/entry.js";
import { asksQuestion, quotesConsequence } from "../report/intent.js";
import { isRequest } from "../report/templates.js";
import type { Report } from "../report/types.js";
import { isPrintedSign, isSolid } from "./conditions/index.js";
import type { Match } from "./match-entry.js";

/** Why a match gives way to the others, if it does. */
export function whyDropped(match: Match, all: Match[], report: Report): string | undefined {
  if (match.pinned) return undefined;
  const overrider = all.find(
    (other) =>
      other.entry.overrides.some((id) => answersTo(match.entry, id)) &&
      (other.confidence === "likely" || match.confidence === "possible") &&
      (other.hits.some(isSolid) || other.pinned || !match.hits.some(isSolid)),
  );
  if (overrider) return `${overrider.entry.id} overrides it`;

  const isGuess = match.hits.every(({ from, isSymptom }) => from === "words" || isSymptom);
  // What is requested may have shipped already.
  const isWelcome = match.release !== null || match.hits.some(({ from }) => from === "log");
  if (isRequest(report.type) && !isWelcome && !asksQuestion(report))
    return "the issue reports no fault, and shows no error";
  const blamesReporter = match.entry.kind !== "bug" && match.entry.kind !== "noise";
  if (blamesReporter && quotesConsequence(report)) return "the reporter quotes it as another fault's consequence";
  const specific = all.find((other) => other.confidence === "likely" && isSpecific(other));
  if (specific && (isGuess || match.entry.fallback)) return `${specific.entry.id} is likely`;
  return undefined;
}

export function isSpecific({ entry }: Pick<Match, "entry">): boolean {
  return entry.kind !== "noise" && !entry.fallback;
}

export function ranked(matches: Match[]): Match[] {
  const keyed = matches.map((match) => ({ match, key: keyOf(match) }));
  keyed.sort(
    (a, b) =>
      a.key.map((part, index) => part - (b.key[index] ?? 0)).find(Boolean) ??
      (a.match.entry.id < b.match.entry.id ? -1 : 1),
  );
  return keyed.map(({ match }) => match);
}

/** Smaller ranks first. */
function keyOf({ entry, pinned, confidence, hits, verdict }: Match): number[] {
  const isPrinted = hits.some(isPrintedSign);
  return [
    !pinned,
    entry.kind === "noise",
    confidence !== "likely",
    confidence === "likely" && entry.fallback,
    !isPrinted,
    entry.fallback && isPrinted,
    entry.kind === "by-design",
    // A known fault of the very version that the reporter runs.
    verdict !== "upgrade",
    -hits.reduce((sum, { weight, isSymptom }) => sum + (isSymptom ? 0 : weight), 0),
  ].map(Number);
}
