import { withoutHtml, withoutMarkup, withoutTerminal } from "./decoration.js";
import { fold } from "./fold.js";
import type { Line, Report } from "./types.js";

/** A `task` is the project's own work: a flaky test, a cleanup, a release. */
export type Purpose = Report["type"] | "task";

/** What the packs and the repository's own files say about issue templates. */
export interface Templates {
  forms: { type: Purpose; fields: string[] }[];
  /** The beginnings of lines. */
  boilerplate: string[];
  /** Whole lines, which count only while the reporter leaves them as they are. */
  untouched: string[];
}

export interface Layout {
  isField(label: string): boolean;
  isBoilerplate(line: string): boolean;
}

const LONGEST_LABEL = 160;
const LONGEST_UNTOUCHED = 500;
const EMPTY_FIELD = /^\s*(?:_No response_|No response)$/;

export function layoutOf({ forms, boilerplate, untouched }: Templates): Layout {
  const fields = new Set(forms.flatMap((form) => form.fields.map(labelOf)));
  const beginnings = boilerplate.map(fold);
  const whole = new Set(untouched.map(comparable));
  return {
    isField: (label) => fields.has(label),
    isBoilerplate(line) {
      const text = fold(withoutMarkup(line.slice(0, LONGEST_LABEL)));
      if (whole.size > 0 && line.length <= LONGEST_UNTOUCHED && whole.has(comparable(line))) return true;
      return EMPTY_FIELD.test(line) || beginnings.some((beginning) => text.startsWith(beginning));
    },
  };
}

function comparable(line: string): string {
  return fold(withoutMarkup(withoutTerminal(withoutHtml(line))));
}

/** What stands before a line's first colon, bracket or question mark, in lower case. */
export function labelOf(line: string): string {
  const [label = ""] = withoutMarkup(line.slice(0, LONGEST_LABEL)).split(/[:(?]/, 1);
  return label.trim().toLowerCase();
}

const LABELLED: [Report["type"], RegExp][] = [
  ["bug", /^(?:(?:kind|type)[/: -]+)?(?:bug|regression)$/i],
  ["feature", /^(?:(?:kind|type)[/: -]+)?(?:feature|feature[ -]request|enhancement|proposal|cleanup)$/i],
  ["docs", /^(?:(?:kind|type)[/: -]+)?(?:docs|documentation)$/i],
];
const TITLED: [Report["type"], RegExp][] = [
  ["bug", /^\W{0,3}bug(?: report)?\s?[\]:]/i],
  ["feature", /^\W{0,3}(?:feat|feature(?: request)?|enhancement|proposal|rfe|rfc)(?:\([^)]{0,40}\))?\s?[\]:]/i],
  ["docs", /^\W{0,3}(?:docs?|documentation)\s?[\]:]/i],
];
const TASK_LABEL = /^(?:(?:kind|type)[/: -]+)?(?:flak[ey](?:[ -]test)?|failing[ -]test|clean-?up|chore)$/i;
const TASK_TITLE =
  /^\W{0,3}(?:flak(?:e|y|ing)|failing\W{1,3}test|clean-?up|chore)\s?[\]:-]|^(?=.*\b(?:de)?flak[eyi]).*(?:\b(?:tests?|e2e|ci|integration|suite)\b|\bTest[A-Z])/i;
const TROUBLE =
  /\b(?:fail(?:s|ed|ing)?|crash\w*|panic\w*|broken|stuck|hangs|unable to|(?:not|n't) (?:(?:work|start|join)\w*|\w+ing)|errors? (?:when|while|during)|problems? with)\b/i;

/** Labels decide first, since maintainers correct them; then the title's tag, then the template with most fields present. */
export function typeOf(title: string, labels: string[], body: Line[], { forms }: Templates): Report["type"] {
  const purpose = purposeIn(body, forms);
  return (
    LABELLED.find(([, pattern]) => labels.some((label) => pattern.test(label)))?.[0] ??
    TITLED.find(([, pattern]) => pattern.test(title))?.[0] ??
    (purpose === "task" ? "other" : purpose) ??
    (TROUBLE.test(title) ? "bug" : "other")
  );
}

/** A ticket for the project's own work, by a label, its title or its template. It may well be labelled as a bug. */
export function isTask(title: string, labels: string[], body: Line[], { forms }: Templates): boolean {
  return (
    labels.some((label) => TASK_LABEL.test(label)) ||
    TASK_TITLE.test(title) ||
    body.some(({ text }) => text.startsWith("/kind ") && TASK_LABEL.test(text.slice("/kind ".length))) ||
    purposeIn(body, forms) === "task"
  );
}

function purposeIn(body: Line[], forms: Templates["forms"]): Purpose | undefined {
  const [form] = forms
    .map(({ type, fields }) => ({ type, present: countPresent(body, fields), of: fields.length }))
    // Templates share headings, such as "Anything else?", so one of those doesn't make a task.
    .filter(({ type, present, of }) => type !== "other" && present > (type === "task" ? Math.min(1, of / 2) : 0))
    .sort((a, b) => b.present - a.present);
  return form?.type;
}

/** It asks for a feature or for docs, and reports no fault. */
export function isRequest(type: Report["type"]): boolean {
  return type === "feature" || type === "docs";
}

/** Whether a report has most of a template's fields. */
export function follows({ posts }: Report, fields: string[]): boolean {
  return countPresent(posts.find(({ origin }) => origin === "body")?.lines ?? [], fields) > fields.length / 2;
}

function countPresent(body: Line[], fields: string[]): number {
  const sections = new Set(body.map((line) => line.section));
  return fields.filter((field) => sections.has(labelOf(field))).length;
}
