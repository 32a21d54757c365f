import { withoutControls } from "../../common/controls.js";
import { redact } from "../../common/redact.js";
import { errorLines } from "../../history/error-lines.js";
import type { Knowledge } from "../../knowledge/knowledge.js";
import { reportOf } from "../../matchers/diagnose.js";
import { withoutTerminal } from "../../report/decoration.js";
import type { IssueText } from "../../report/types.js";

const LONGEST = 2000;
/** A secret is known by what stands around it, so more is redacted than is kept. */
const REDACTED_LENGTH = 4 * LONGEST;

/** Redacted. */
export interface Excerpt {
  /** The first error, if there is one. */
  title: string;
  text: string;
}

/** What is worth filing: all of a short text, and of a long one the errors, or else its start. */
export function excerptOf(report: IssueText, knowledge: Knowledge): Excerpt {
  const errors = errorLines(reportOf(report, knowledge)).flatMap(({ text, ignored }) => (ignored ? [] : text));
  const texts = [report.body, ...(report.files ?? []).map(({ text }) => text)];
  const whole = texts.filter((text) => text.length <= LONGEST).map(startOf);
  const longer = texts.filter((text) => text.length > LONGEST);
  const rest = longer.length > 0 && errors.length > 0 ? [errors.join("\n")] : longer.map(startOf);
  return { title: errors[0] ?? "", text: [...whole, ...rest].filter(Boolean).join("\n\n") };
}

function startOf(text: string): string {
  const lines = text.slice(0, REDACTED_LENGTH).split(/\r\n?|\n/);
  const safe = redact(withoutControls(lines.map(withoutTerminal).join("\n"))).trim();
  return text.length > LONGEST ? shortened(safe, LONGEST) : safe;
}

/** Cut at the end of a line where there is one, or else of a word. */
export function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  const head = text.slice(0, length);
  const end = [head.lastIndexOf("\n") + 1, head.lastIndexOf(" ")].find((index) => index > length / 2);
  return `${head.slice(0, end).toWellFormed()}…`;
}
