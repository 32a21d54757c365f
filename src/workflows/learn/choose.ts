import { stringify } from "yaml";
import type { ErrorLine } from "../../history/error-lines.js";
import { patternOf, type Signature, signaturesOf } from "../../history/signature.js";
import type { PastErrors } from "../../history/types.js";
import { wordsOf } from "../../history/words.js";
import type { Condition } from "../../knowledge/condition.js";
import { knowledgeOf, withOwnFiles } from "../../knowledge/knowledge.js";
import { anyonesErrorIn, isTelling } from "../../matchers/check/generic.js";
import { diagnose } from "../../matchers/diagnose.js";
import { fold } from "../../report/fold.js";
import type { IssueText } from "../../report/types.js";
import { type FaultySource, narrowed } from "./narrow.js";

/** An error line, and the condition that it would become. */
export interface Candidate {
  line: ErrorLine;
  signature: Signature;
  condition: Condition;
  /** The condition to try on earlier issues, where their index keeps less than `condition` needs. */
  inIndex?: Condition;
  worth: number;
  /** The title or another person's comment repeats some of it. */
  isEchoed: boolean;
}

const MAX_TRIED = 30;
const MAX_CANDIDATES = 6;
const MAX_CHOSEN = 3;
const MAX_SPECIFICITY = 4;
/** A further line is taken only if it is nearly as telling as the best. */
const RUNNER_UP = { gap: 2.5, specificity: 3 };
/** So many earlier reports of a line may well be the same fault. */
const FEW = 3;
const ECHO = { title: 0.3, talk: 0.8 };
const PLAINLY_AN_ERROR = /error|exception|fail|fatal|panic|denied|cannot|unable|invalid|exiting/i;

/** A logger's stack comes after the error. */
const STACK = /,? ?"?\bstacktrace"?[:=].*/;
const COMMENTED_SETTING = /^\S+: \S+ # /;

/** The report's error lines that could carry an entry, the most telling first. `talk` is what others wrote. */
export async function candidatesOf(
  report: IssueText,
  errors: ErrorLine[],
  talk: string,
  source: FaultySource | undefined,
): Promise<Candidate[]> {
  const plain = errors
    .filter(({ text }) => !COMMENTED_SETTING.test(text))
    .map((line) => ({
      ...line,
      text: line.text.replace(STACK, ""),
      masked: line.masked.replace(STACK, ""),
    }))
    .flatMap((line) => signaturesOf(line.masked).map((signature) => ({ line, signature })))
    .slice(0, MAX_TRIED)
    .flatMap(({ line, signature }, position) => {
      const [inTitle, inTalk] = [shareIn(report.title, signature), shareIn(talk, signature)];
      const worth = worthOf(line, signature) + 4 * inTitle + 3 * inTalk - Math.log2(1 + position) / 2;
      const isEchoed = inTitle >= ECHO.title || inTalk >= ECHO.talk;
      // A log format's fields needn't stand in the order in which its message joins them.
      const forms = [{ log: patternOf(signature) }, { all: signature.clauses.map((log) => ({ log })) }];
      return forms.map((condition) => ({ line, signature, condition, worth, isEchoed }));
    });
  const usable = source ? await narrowed(plain, source) : plain.filter(({ line }) => !anyonesErrorIn(line.text));
  const candidates = usable.filter(({ condition }) => isTelling(condition));
  const holding = holdingIn(candidates.map(({ condition }) => condition))(report);
  const byPattern = new Map<string, Candidate>();
  for (const candidate of candidates.filter((_, index) => holding.has(index))) {
    const key = fold(patternOf(candidate.signature));
    if (!byPattern.has(key)) byPattern.set(key, candidate);
  }
  return [...byPattern.values()].sort((a, b) => b.worth - a.worth).slice(0, MAX_CANDIDATES);
}

/** The lines to match on, preferring those that few earlier issues have, and the issues that have them. */
export function choose(
  candidates: Candidate[],
  past: PastErrors[] | undefined,
): { chosen: Candidate[]; matched: PastErrors[] } {
  const holding = holdingIn(candidates.map(({ inIndex, condition }) => inIndex ?? condition));
  const found = (past ?? []).map((issue) => ({ issue, holds: holding({ title: "", body: fenced(issue.errors) }) }));
  const [best, ...others] = candidates
    .map((candidate, index) => {
      const issues = found.filter(({ holds }) => holds.has(index)).map(({ issue }) => issue);
      return { candidate, issues, worth: candidate.worth - 2 * Math.log2(Math.max(issues.length / FEW, 1)) };
    })
    .sort((a, b) => b.worth - a.worth);
  if (!best) return { chosen: [], matched: [] };

  // Another line may be one that follows any failure. An echo or a history has to show that it isn't.
  const isSafe = ({ candidate, issues }: typeof best) =>
    (candidate.line === best.candidate.line || candidate.isEchoed || past !== undefined) &&
    issues.filter((issue) => !best.issues.includes(issue)).length <= FEW;
  const close = others
    .filter(
      ({ worth, candidate }) =>
        worth >= best.worth - RUNNER_UP.gap && candidate.signature.specificity >= RUNNER_UP.specificity,
    )
    // Alone, a wrapper would also claim every other failure that it wraps.
    .filter(({ candidate }) => !candidate.signature.isOuter)
    .filter(isSafe);
  const textOf = ({ candidate }: typeof best) => fold(patternOf(candidate.signature));
  const chosen = [best, ...close]
    .filter((one, _, all) => !all.some((other) => other !== one && textOf(one).includes(textOf(other))))
    .slice(0, MAX_CHOSEN);
  return {
    chosen: chosen.map(({ candidate }) => candidate),
    matched: (past ?? []).filter((issue) => chosen.some(({ issues }) => issues.includes(issue))),
  };
}

export function fenced(lines: string): string {
  return `~~~\n${lines}\n~~~`;
}

function worthOf(line: ErrorLine, { clauses, specificity, isOuter }: Signature): number {
  // A line that ends in a colon only announces the error.
  const wraps = isOuter || line.text.endsWith(":");
  // Without a run of words, it is a piece of a stack or of data.
  const reads = clauses.some((clause) => /\p{L} \S+ \p{L}/u.test(clause));
  return (
    Math.min(specificity, MAX_SPECIFICITY) -
    (reads ? 0 : 2) +
    (PLAINLY_AN_ERROR.test(line.text) ? 1.5 : 0) -
    (wraps ? 1.5 : 0)
  );
}

/** How much of a signature a text repeats, from 0 to 1. */
function shareIn(text: string, { clauses }: Signature): number {
  const stems = new Set(wordsOf(clauses.join(" ")).stems);
  return new Set(wordsOf(text).stems.filter((stem) => stems.has(stem))).size / Math.max(stems.size, 3);
}

/**
 * Asks the matcher itself, so that a draft never promises what it won't do, and gives the positions of the conditions
 * that hold. As `noise` they also see failures that were ignored.
 */
function holdingIn(conditions: Condition[]): (report: IssueText) => Set<number> {
  const files = conditions.map((condition, index) => ({
    path: `${index}.yml`,
    text: stringify({ title: "-", kind: "noise", likely: [condition], cause: "-", fix: "-" }),
  }));
  const { knowledge } = withOwnFiles(knowledgeOf({ packs: [], entries: [] }), files);
  return (report) => new Set(diagnose(report, knowledge).findings.map(({ entry }) => Number(entry.id)));
}
