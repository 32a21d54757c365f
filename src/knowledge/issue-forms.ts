import { z } from "zod";
import { type KnowledgeFile, parseYaml } from "./yaml.js";

export const FORMS_FOLDER = ".github/ISSUE_TEMPLATE";

/** One choice under "New issue": a YAML form, or a Markdown template. */
export interface IssueForm {
  /** The file's name, which `?template=` takes. */
  file: string;
  name: string;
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
    attributes: z.object({ label: text, description: text, placeholder: text, value: text, render: text }),
  })
  .transform(({ attributes, ...rest }) => ({ ...rest, ...attributes }));

export type FormField = z.output<typeof element>;

const header = z.object({
  name: z.string(),
  title: text,
  labels: z
    .union([z.array(z.string()), z.string().transform((list) => list.split(/\s*,\s*/).filter(Boolean))])
    .catch([]),
});

const form = header.extend({ body: z.array(element) });

const FRONT_MATTER = /^---[ \t]*\n(.*?)\n---[ \t]*(?:\n|$)/s;

/** The forms among the files of `FORMS_FOLDER`. What GitHub wouldn't offer, such as config.yml, is left out. */
export function parseIssueForms(files: KnowledgeFile[]): IssueForm[] {
  return files.flatMap(({ path, text }): IssueForm | [] => {
    const file = path.replace(/^.*[/\\]/, "");
    if (/\.ya?ml$/i.test(file)) {
      const parsed = parseYaml({ path, text }, form);
      if ("problems" in parsed) return [];
      const { body, ...rest } = parsed.value;
      return { file, ...rest, fields: body.filter(({ type }) => type !== "markdown") };
    }
    const source = text.replace(/\r\n?/g, "\n");
    const [whole = "", frontMatter = ""] = FRONT_MATTER.exec(source) ?? [];
    const parsed = parseYaml({ path, text: frontMatter }, header);
    if (!/\.md$/i.test(file) || "problems" in parsed) return [];
    return { file, ...parsed.value, fields: [], body: source.slice(whole.length).trim() };
  });
}

const BUG = /(?<![a-z])(?:bugs?|defect|crash|problem)(?![a-z])/i;
/** A flaky test's ticket is often labelled as a bug too. */
const NOT_A_USERS_BUG = /flak[eyi]|failing[ _-]test|(?<![a-z])(?:ci|docs?|documentation|security)(?![a-z])/i;

/** Whether it is for a fault that a user has met. */
export function isBugForm({ file, name, labels }: IssueForm): boolean {
  const words = [file, name, ...labels].join(" ");
  return BUG.test(words) && !NOT_A_USERS_BUG.test(words);
}
