import { block } from "../../comment/quote.js";
import type { FormField, IssueForm } from "../../knowledge/issue-forms.js";
import { labelOf } from "../../report/templates.js";
import type { Tracker } from "../site.js";
import { type Excerpt, shortened } from "./excerpt.js";
import type { VersionField } from "./version-fields.js";

/** GitHub refuses an address of about 8 KB, and signing in makes one longer. */
const LONGEST_URL = 6000;
const LONGEST_TITLE = 100;

/** Where the excerpt belongs, the best first. */
const EXCERPT_LABELS = [/\b(?:logs?|output|errors?|traceback|trace)\b/i, /happened|actual|observed|descri|problem/i];
/** A line that ends where a version goes, or in a sample of one. */
const VERSION_LINE = /^(.{0,160}\bversion\b.{0,160}:(?:\*\*|__)?)[ \t]*(?:v?[\d.x]+[ \t]*)?$/gim;
const UNNAMED_VERSION = /^(?:(?:what|which|app|chart|helm|release|software) )*version\b(?! of)/;

type FormVersion = Pick<VersionField, "label" | "names" | "isProject" | "value">;

interface Filled {
  /** The query parameter. Without one, the reporter has to copy the text. */
  key: string | undefined;
  label: string;
  value: string;
}

export interface BugReport {
  url: string;
  /** All that the link carries, to be shown before it is followed. */
  filled: Filled[];
}

/** A link to the bug form, filled in. The excerpt shrinks until the address fits. */
export function bugReportOf({ url, bugForm }: Tracker, fields: FormVersion[], excerpt: Excerpt): BugReport {
  const versions = fields.filter(({ value }) => value);
  const title = excerpt.title && `${bugForm?.title ?? ""}${shortened(excerpt.title, LONGEST_TITLE)}`;

  function within(length: number, form: IssueForm | undefined): BugReport {
    const parts = fill(form, versions, shortened(excerpt.text, length));
    const filled = [{ key: "title", label: "Title", value: title }, ...parts].filter(({ value }) => value);
    const query = new URLSearchParams(bugForm && { template: bugForm.file });
    for (const { key, value } of filled) if (key) query.set(key, value);
    return { url: `${url}/issues/new?${query}`, filled };
  }
  for (let length = Math.min(excerpt.text.length, LONGEST_URL); ; length = Math.floor(length * 0.8)) {
    const report = within(length, bugForm);
    if (report.url.length <= LONGEST_URL) return report;
    // The form's own text is too long for a link.
    if (length === 0) return within(LONGEST_URL, bugForm && { ...bugForm, fields: [], body: undefined });
  }
}

function fill(form: IssueForm | undefined, versions: FormVersion[], excerpt: string): Filled[] {
  const unplaced = new Set(versions);
  function versionFor(text: string): string | undefined {
    const label = labelOf(text.replace(/^[\s*-]+/, ""));
    const named = versions.find(({ names }) => names.some((name) => wordsOf(label).includes(wordsOf(name))));
    const version = named ?? versions.find(({ isProject }) => isProject && UNNAMED_VERSION.test(label));
    if (!version || !/\bversion\b/.test(label)) return undefined;
    unplaced.delete(version);
    return version.value;
  }
  const withVersions = (text: string) =>
    text.replace(VERSION_LINE, (line, label) => {
      const version = versionFor(label);
      return version ? `${label} ${version}` : line;
    });
  const rest = (isFenced = false) =>
    [
      [...unplaced].map(({ label, value }) => `${label} version: ${value}`).join("\n"),
      isFenced ? excerpt : block(excerpt),
    ]
      .filter(Boolean)
      .join("\n\n");

  if (!form || form.body !== undefined) {
    const body = withVersions(form?.body ?? "");
    return [{ key: "body", label: "Description", value: withExcerpt(body, rest()) }];
  }

  const fields = form.fields.filter(({ id, type }) => id && (type === "input" || type === "textarea"));
  const values = new Map<FormField, string>();
  for (const field of fields) {
    const preset = withVersions(field.value);
    const value = preset === field.value ? versionFor(field.label) : preset;
    if (value) values.set(field, value);
  }
  const areas = fields.filter(({ type, label }) => type === "textarea" && !/\bversion\b/i.test(label));
  const home = bestOf(areas, ({ label }) => label) ?? areas[0];
  if (home) values.set(home, withExcerpt(values.get(home) ?? home.value, rest(home.render !== "")));
  const filled = [...values].map(([{ id, label }, value]) => ({ key: id, label, value: value.trim() }));
  return home ? filled : [...filled, { key: undefined, label: "To copy into the form", value: rest() }];
}

/** Below the heading that asks for it, or else at the end. */
function withExcerpt(template: string, excerpt: string): string {
  const headings = [
    ...template.replace(/<!--.*?-->/gs, (note) => " ".repeat(note.length)).matchAll(/^(?:#|\*\*|__).*/gm),
  ];
  const heading = bestOf(headings, ([line]) => line);
  const end = heading ? heading.index + heading[0].length : template.length;
  return `${template.slice(0, end)}\n\n${excerpt}\n${template.slice(end)}`.trim();
}

function bestOf<Place>(places: Place[], textOf: (place: Place) => string): Place | undefined {
  return EXCERPT_LABELS.map((pattern) => places.find((place) => pattern.test(textOf(place)))).find(Boolean);
}

function wordsOf(text: string): string {
  return ` ${text.toLowerCase().replace(/[^a-z0-9]+/g, " ")} `;
}
