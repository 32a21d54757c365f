import type { Entry } from "../knowledge/entry.js";
import type { MatchContext } from "./context.js";
import { type Grade, gradeOf } from "./grade.js";
import type { Period } from "./periods.js";
import type { Project } from "./project.js";
import { type Verdict, verdictOf } from "./verdict.js";

export interface Match extends Grade, Verdict {
  entry: Entry;
  period: Period;
  pinned: boolean;
}

export interface Miss {
  entry: Entry;
  reason: string;
}

/** What every entry is judged on, whichever period of the thread is meant. */
export interface MatchInput {
  project: Project;
  periods: [Period, ...Period[]];
  context: MatchContext;
}

export function contextFor(entry: Entry, { since, versions }: Period, { project, context }: MatchInput): MatchContext {
  return { ...context, since, withIgnored: entry.kind === "noise", lineOf: (key) => project.lineOf(key, versions) };
}

/** Evidence keeps the version that it was reported with, so a later period is judged on its own posts alone. */
export function matchEntry(entry: Entry, input: MatchInput): Match | Miss {
  const results = input.periods.map((period) => matchIn(period, entry, input));
  const matches = results.filter((result) => "confidence" in result);
  const miss = results[0] ?? { entry, reason: "" };
  return matches.findLast(({ confidence }) => confidence === "likely") ?? matches.at(-1) ?? miss;
}

/** A maintainer's word makes it likely, with whatever evidence there is. */
export function matchPinned(entry: Entry, input: MatchInput): Match {
  const result = matchEntry(entry, input);
  if ("confidence" in result) return { ...result, confidence: "likely", pinned: true };
  const [period] = input.periods;
  const verdict = verdictOf(entry, contextFor(entry, period, input), input.project);
  return { entry, period, confidence: "likely", hits: [], pinned: true, ...verdict };
}

function matchIn(period: Period, entry: Entry, input: MatchInput): Match | Miss {
  const context = contextFor(entry, period, input);
  const grade = gradeOf(entry, context);
  if ("reason" in grade) return { entry, ...grade };
  const verdict = verdictOf(entry, context, input.project);
  if (verdict.verdict === "regression" && grade.confidence !== "likely") {
    return { entry, reason: "the version has the fix, and the match is too weak to suspect a regression" };
  }
  return { entry, period, pinned: false, ...grade, ...verdict };
}
