import { z } from "zod";
import type { Purpose } from "../report/templates.js";
import { type KnowledgeFile, parseYaml } from "./yaml.js";

export const FORMS_FOLDER = ".github/ISSUE_TEMPLATE";
/** Each costs a call to GitHub. */
const MAX_FORMS = 20;

export function isFormsFolder(path: string): boolean {
  return path.toLowerCase() === FORMS_FOLDER.toLowerCase();
}

export function isTemplate({ path }: KnowledgeFile): boolean {
  return isFormsFolder(path.replace(/\/[^/]*$/, ""));
}

/** Of a repository's paths, those that can be a template. */
export function formsAmong(paths: string[]): string[] {
  const mayBeOne = (path: string) => /\.(?:md|ya?ml)$/i.test(path) && !/\/config\.ya?ml$/i.test(path);
  return paths.filter((path) => isTemplate({ path, text: "" }) && mayBeOne(path)).slice(0, MAX_FORMS);
}

/** One choice under "New issue": a YAML form, or a Markdown template. */
export interface IssueForm {
  /** The file's name, which `?template=` takes. */
  file: string;
  name: string;
  about: string;
  /** What the issue's title starts as. */
  title: string;
  labels: string[];
  /** A YAML form's. */
  fields: FormField[];
  /** A Markdown template's text. */
  body?: string;
}

const text = z.string().catch("");

const element = z
  .object({
    type: z.string(),
    /** Only a field with an id can be filled in by a link. */
    id: z.string().optional().catch(undefined),
    attributes: z.object({
      label: text,
      description: text,
      placeholder: text,
      value: text,
      render: text,
      /** Those of checkboxes. */
      options: z.array(z.object({ label: text })).catch([]),
    }),
  })
  .transform(({ attributes, ...rest }) => ({ ...rest, ...attributes }));

export type FormField = z.output<typeof element>;

const header = z.object({
  name: z.string(),
  about: text,
  title: text,
  labels: z
    .union([z.array(z.string()), z.string().transform((list) => list.split(/\s*,\s*/).filter(Boolean))])
    .catch([]),
});

const form = header.extend({ description: text, body: z.array(element) });

/** No issue's body is longer. */
const MAX_CHARACTERS = 65_536;
const FRONT_MATTER = /^---[ \t]*\n(.*?)\n---[ \t]*(?:\n|$)/s;

/** The forms among the files of `FORMS_FOLDER`. What GitHub wouldn't offer, such as config.yml, is left out. */
export function parseIssueForms(files: KnowledgeFile[]): IssueForm[] {
  return files.flatMap(({ path, text }): IssueForm | [] => {
    const file = path.replace(/^.*[/\\]/, "");
    if (text.length > MAX_CHARACTERS) return [];
    if (/\.ya?ml$/i.test(file)) {
      const parsed = parseYaml({ path, text }, form);
      if ("problems" in parsed) return [];
      const { body, description, ...rest } = parsed.value;
      return { file, ...rest, about: description, fields: body.filter(({ type }) => type !== "markdown") };
    }
    const source = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    const [whole = "", frontMatter = ""] = FRONT_MATTER.exec(source) ?? [];
    const parsed = parseYaml({ path, text: frontMatter }, header);
    if (!/\.md$/i.test(file) || "problems" in parsed) return [];
    return { file, ...parsed.value, fields: [], body: source.slice(whole.length).trim() };
  });
}

const anyOf = (words: string) => new RegExp(`(?<![a-z])(?:${words})(?![a-z])`, "i");

/** The first that fits counts: a flaky test's ticket and a fault in the docs are often labelled as bugs too. */
const PURPOSES: [Purpose, RegExp][] = [
  ["task", anyOf("flak(?:es?|y|ing)|failing[ _-]tests?|tests?[ _-]failures?|ci")],
  ["docs", anyOf("docs?|documentation")],
  ["other", anyOf("security")],
  ["bug", anyOf("bugs?|bugreport|defect|crash|problem|regression")],
  ["task", anyOf("clean[ _-]?up|chore|refactor(?:ing)?|debt|release|task|epic")],
  ["feature", anyOf("features?|enhancement|proposal|idea|rfc")],
];

export function purposeOf({ file, name, labels }: IssueForm): Purpose {
  const words = [file, name, ...labels].join(" ");
  return PURPOSES.find(([, pattern]) => pattern.test(words))?.[0] ?? "other";
}

/** Whether it is for a fault that a user has met. */
export function isBugForm(form: IssueForm): boolean {
  return purposeOf(form) === "bug";
}
