import { redact } from "../common/redact.js";
import type { Knowledge } from "../knowledge/knowledge.js";
import { reportOf } from "../matchers/diagnose.js";
import type { IssueText, Line } from "../report/types.js";
import { type ErrorLine, errorLines } from "./error-lines.js";
import { fixedWords } from "./mask.js";
import { errorKeys } from "./same-error.js";
import type { Term, Terms } from "./types.js";
import { type Words, wordsOf } from "./words.js";

/** All that the history takes from an issue's text. */
export interface IssueTerms {
  terms: Terms;
  errors: ErrorLine[];
}

const WEIGHTS = { title: 2, errorLine: 2, name: 0.7, pair: 0.4 };
const MAX_CHARACTERS = 64 * 1024;
const MAX_WORDS = 250;
const MAX_ERRORS = 5;

/** What any template leaves behind: headings, labels and check boxes. A pack names the rest. */
const TEMPLATE =
  /^\s{0,8}(?:#{1,6} .*|[-*] \[.\].*|(?:[-*] )?(?:\*\*|__)[^*_]{2,120}(?:\*\*|__):?|[-*] [^:(]{2,40}(?:\(.{0,200}\))?:)/;

/** A structured log has the same keys whatever it says. */
const JSON_KEY = /"[\w.-]{1,40}":/g;

export function termsOf(issue: IssueText, knowledge: Knowledge): IssueTerms {
  const safe = (text: string) => redact(text.slice(0, MAX_CHARACTERS));
  const title = safe(issue.title);
  const body = safe([issue.body, ...(issue.comments ?? [])].join("\n\n"));
  const report = reportOf({ repo: issue.repo, title, body }, knowledge);
  const errors = errorLines(report);
  const telling = errors.slice(0, MAX_ERRORS).map(({ masked }) => masked);

  const terms = bodyTerms(report.posts.find(({ origin }) => origin === "body")?.lines ?? []);
  // A log often comes last, past the words that are read.
  for (const [term, weight] of telling.flatMap((line) => weighted(wordsOf(line.slice(0, 300))))) {
    if (!terms.has(term)) terms.set(term, weight);
  }
  for (const [term, weight] of new Map(weighted(wordsOf(title)))) {
    terms.set(term, (terms.get(term) ?? 0) + WEIGHTS.title * weight);
  }
  for (const line of telling) terms.set(`!${fixedWords(line).join(" ")}`, WEIGHTS.errorLine);
  for (const key of errorKeys(report, errors)) terms.set(`!!${key}`, 0);
  return { terms: new Map([...terms].map(([term, weight]) => [hashed(term), weight])), errors };
}

/** FNV-1a. The index stays small, and holds none of a report's words. */
function hashed(term: string): Term {
  let hash = 0x811c9dc5;
  for (let at = 0; at < term.length; at++) hash = Math.imul(hash ^ term.charCodeAt(at), 0x01000193);
  return hash | 0;
}

function bodyTerms(lines: Line[]): Map<string, number> {
  const found = new Map<string, { weight: number; count: number }>();
  let read = 0;
  for (const { text, fenced } of lines) {
    if (read > MAX_WORDS) break;
    const line = text.slice(0, 10 * MAX_WORDS).replace(JSON_KEY, "");
    const words = wordsOf(fenced ? line : line.replace(TEMPLATE, ""));
    read += words.stems.length;
    for (const [term, weight] of weighted(words)) found.set(term, { weight, count: (found.get(term)?.count ?? 0) + 1 });
  }
  return new Map([...found].map(([term, { weight, count }]) => [term, weight * (1 + Math.log(count))]));
}

function weighted({ stems, names }: Words): [string, number][] {
  return [
    ...stems.map((stem): [string, number] => [stem, 1]),
    ...stems.slice(1).map((stem, index): [string, number] => [`${stems[index]} ${stem}`, WEIGHTS.pair]),
    ...names.map((name): [string, number] => [`=${name}`, WEIGHTS.name]),
  ];
}
