import { withoutEscapes } from "../../report/escapes.js";
import { fold } from "../../report/fold.js";

/** The verbs of printf, and the braces of Jinja, Helm, Python, JavaScript and Rust. */
export const PLACEHOLDER = /%(?:\(\w+\)|\[\d+\])?[-+#0-9.]{0,8}[a-zA-Z]|\{\{.*?\}\}|\{%.*?%\}|\$?\{[^{}]{0,80}\}/;

const COMMENT = /^\s*(?:\/\/|\/?\*|#)/;
const QUOTED = /"((?:[^"\\]|\\.)*)"|`([^`]*)`|'((?:[^'\\]|\\.)*)'/g;
/** In YAML most text describes something. Only these print it: Ansible's modules, a CRD's rules, Helm's functions. */
const YAML_MESSAGE = /^\s*(?:- )?(?:msg|fail_msg|message): +(.+)/;
const HELM_FAILURE = /\{\{.*\b(?:fail|required) /;
const LONGEST_LINE = 1000;

/** The strings in a line of code that the program may print. */
export function literalsOf(line: string, path: string): string[] {
  if (line.length > LONGEST_LINE || COMMENT.test(line)) return [];
  if (/\.(?:ya?ml|tpl)$/.test(path) && !HELM_FAILURE.test(line)) return YAML_MESSAGE.exec(line)?.slice(1) ?? [];
  return [...line.matchAll(QUOTED)].map(([, ...texts]) => withoutEscapes(texts.find(Boolean) ?? ""));
}

/** Where a literal's longest part stands in a folded message, and how much of the literal is there in all. */
export interface Printed {
  start: number;
  end: number;
  length: number;
  words: number;
}

/** The longest part has to be there. The others can be lost to a wrap or a cut. */
export function printedIn(message: string, literal: string): Printed | undefined {
  const parts = literal.split(PLACEHOLDER).map((part) => ({
    words: part.match(/[a-z][\w'.:/-]+/gi)?.length ?? 0,
    // The punctuation beside a wrapped error is lost when a reporter quotes only one end of it.
    text: fold(part).replace(/^\W+|\W+$/g, ""),
  }));
  const longest = parts.reduce((best, part) => (part.text.length > best.text.length ? part : best));
  const start = longest.text ? message.indexOf(longest.text) : -1;
  if (start < 0) return undefined;
  const present = parts.filter(({ text }) => message.includes(text));
  const length = present.reduce((sum, { text }) => sum + text.length, 0);
  return { start, end: start + longest.text.length, length, words: present.reduce((sum, { words }) => sum + words, 0) };
}
