import { withoutMarkup } from "../report/decoration.js";
import { labelOf, type Templates } from "../report/templates.js";
import { type FormField, type IssueForm, purposeOf } from "./issue-forms.js";

/** What a repository's issue templates say about its reports. Plain data, since the browser gets it too. */
export interface OwnTemplates extends Pick<Templates, "forms" | "untouched"> {
  /** Of the bug forms, whosever version they ask for. */
  versionFields: VersionField[];
}

export interface VersionField {
  /** As the template has it, without markup and hints. */
  label: string;
  command: string | undefined;
  /** The form's name and description, which may say what the project is called. */
  form: string;
}

interface Field {
  label: string;
  /** The text beside and below the label. */
  hint: string;
}

const LONGEST_LINE = 500;
const COMMENT = /<!--.*?(?:-->|$)/gs;
const FENCED = /^(```|~~~).*?(?:^\1|(?![\s\S]))/gms;
const HEADING = /^ {0,3}#{1,6} |^\s*(?:[-*] )?(\*\*|__)[^*_]+\1\s*(?:[:(?]|$)|^\s*(?:[-*] )?(\*\*|__)[^*_]+:\s?\2/;
/** "- OS:", "Kernel (e.g. `uname -a`):" or "- Version [e.g. 22]", but no sentence that leads up to a list. */
const PROMPT = /^\s*(?:[-*] )?[\w./-]+(?: [\w./-]+){0,4} ?(?:\(.*\))?(?::(?!\/)| ?\[e\.g)/i;
const CHECKBOX = /^(\s*[-*] )\[ \]/;
/** Everybody ticks such a box, so it says nothing about the fault. */
const PLEDGE = /\b(?:search|read|check|look|agree|confirm)/i;
const COMMAND = /^(?:\$ )?([a-z./][\w./-]* [^`\n]{1,120})$/;
const PRINTS_VERSION = / (?:-{0,2}version|-v|describe|rev-parse|show|list|ls|info|freeze|env)\b/i;

export function templatesOf(issueForms: IssueForm[]): OwnTemplates {
  const forms = issueForms.map((form) => ({ form, type: purposeOf(form), fields: fieldsOf(form) }));
  return {
    forms: forms.map(({ type, fields }) => ({ type, fields: [...new Set(fields.map(({ label }) => label))] })),
    untouched: [...new Set(issueForms.flatMap(untouchedLines))],
    versionFields: forms.flatMap(({ form, type, fields }) =>
      (type === "bug" ? fields.filter(asksForVersion) : []).map(({ label, hint }) => ({
        label,
        command: commandIn(hint),
        form: `${form.name} ${form.about}`,
      })),
    ),
  };
}

function fieldsOf({ body = "", fields }: IssueForm): Field[] {
  const inForm = fields.flatMap(({ label, description, placeholder, value }) => [
    { label: plainLabel(label), hint: [label, description, placeholder, value].join("\n") },
    ...fieldsIn(value),
  ]);
  return [...inForm, ...fieldsIn(body)].filter(({ label }) => labelOf(label));
}

function fieldsIn(markdown: string): Field[] {
  const written = markdown.split("\n");
  const fields: Field[] = [];
  visibleLines(markdown).forEach((line, index) => {
    if (isField(line)) fields.push({ label: plainLabel(line), hint: "" });
    const open = fields.at(-1);
    if (open) open.hint += `${written[index]}\n`;
  });
  return fields;
}

/** With comments and code blanked, so that lines keep their numbers. */
function visibleLines(markdown: string): string[] {
  const blank = (text: string) => text.replace(/[^\n]/g, "");
  const lines = markdown.replace(COMMENT, blank).replace(FENCED, blank).split("\n");
  return lines.map((line) => line.slice(0, LONGEST_LINE).trimEnd());
}

function isField(line: string): boolean {
  return HEADING.test(line) || PROMPT.test(line);
}

function plainLabel(line: string): string {
  const [label = ""] = withoutMarkup(line.slice(0, LONGEST_LINE)).split(/[:(?]|\[e\.g/i, 1);
  return label.trim();
}

/** The instructions, and the fields that still hold their sample. */
function untouchedLines({ body = "", fields }: IssueForm): string[] {
  const hasSample = (line: string) => !HEADING.test(line) && /\[e\.g|:[\W_]*\w[^:]*$/i.test(line);
  return [body, ...fields.flatMap((field) => [field.value, ...checkboxesOf(field)])]
    .flatMap(visibleLines)
    .filter((line) => /\p{L}/u.test(line) && (!isField(line) || hasSample(line.replace(/\(.*\)/, ""))))
    .flatMap((line) => (CHECKBOX.test(line) && PLEDGE.test(line) ? [line, line.replace(CHECKBOX, "$1[x]")] : line));
}

function checkboxesOf({ options }: FormField): string[] {
  return options.map(({ label }) => `- [ ] ${label}`);
}

/** A "Version" below "Browser", as in GitHub's own sample, is the browser's. */
function asksForVersion({ label }: Field, index: number, fields: Field[]): boolean {
  const isBrowsers = /^version$/i.test(label) && /^browser$/i.test(fields[index - 1]?.label ?? "");
  return /\bversion\b/i.test(label) && !/\b(?:last|previous|working|worked|good|latest)\b/i.test(label) && !isBrowsers;
}

/** Code, or a line by itself such as a placeholder. */
function commandIn(hint: string): string | undefined {
  const quoted = [...hint.matchAll(/`([^`\n]+)`/g)].map(([, code = ""]) => code);
  const bare = hint.split("\n").filter((line) => / --?\w|^\S+ version$/.test(line));
  return [...quoted, ...bare]
    .map((text) => COMMAND.exec(text.replace(/<!--|-->|^\s*e\.g\.,?/g, "").trim())?.[1])
    .find((command) => command && PRINTS_VERSION.test(command) && !/^(?:run|use|paste|the|output|see) /.test(command));
}
