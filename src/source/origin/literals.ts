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

/** How much of a folded message is this literal's own text: none, unless that is all there, in order. */
export function printedLength(literal: string, message: string, fewestWords: number): number {
  const parts = literal.split(PLACEHOLDER);
  if ((parts.join(" ").match(/[a-z][\w'.:/-]+/gi)?.length ?? 0) < fewestWords) return 0;
  // The punctuation beside a wrapped error is lost when a reporter quotes only one end of it.
  const pieces = parts.map((part) => fold(part).replace(/^\W+|\W+$/g, ""));
  let from = 0;
  for (const piece of pieces) {
    const at = message.indexOf(piece, from);
    if (at < 0) return 0;
    from = at + piece.length;
  }
  return pieces.join("").length;
}
