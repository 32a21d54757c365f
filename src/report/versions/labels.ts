import { withoutMarkup } from "../decoration.js";
import { labelOf } from "../templates.js";
import type { Line, Post } from "../types.js";
import { ownerBefore } from "./names.js";
import type { ComponentTerms, Vocabulary } from "./types.js";

const LONGEST_LABEL = 160;
/** How far below its label a value may stand: a command and its other output can come first. */
const LINES_FOR_VALUE = 6;

const NOT_APPLICABLE = /(?:^|:)\W{0,6}(?:n\/?a|not (?:applicable|relevant)|irrelevant|any|all)\W{0,6}$/i;

/** The components whose version the reporter was asked for, and says doesn't matter. */
export function waivedIn({ lines }: Post, vocabulary: Vocabulary): string[] {
  const labels = labelTracker(vocabulary);
  return lines.flatMap((line) => {
    const asked = labels.askedAt(line);
    return asked && NOT_APPLICABLE.test(line.text.slice(0, LONGEST_LABEL)) ? asked.id : [];
  });
}

/** What follows the label and its hint, if the line has this label. */
export function valueAfterLabel(text: string, label: string | undefined): string | undefined {
  if (!label || labelOf(text) !== label) return undefined;
  return text.replace(/\([^()]*\)(?=[*_?\s]*(?::|$))/, "").replace(/^[^:?]*[:?]*/, "");
}

/** Follows a post line by line, and knows whose version the last label asks for. */
export function labelTracker(vocabulary: Vocabulary) {
  let open: { component: ComponentTerms; section: string; linesLeft: number } | undefined;
  let above = "";
  return {
    askedAt(line: Line): ComponentTerms | undefined {
      const component = labelIn(line, above, vocabulary);
      above = line.section;
      const linesLeft = /version|:\W{0,4}$/i.test(line.text.slice(0, LONGEST_LABEL)) ? LINES_FOR_VALUE : 0;
      if (component) open = { component, section: line.section, linesLeft };
      else if (open && (open.linesLeft-- === 0 || (line.section !== open.section && !/\d/.test(line.section)))) {
        open = undefined;
      }
      return open?.component;
    },
    close(): void {
      open = undefined;
    },
  };
}

/** "Version of Ansible", "Chart Version:", or a bare "Version", which is the project's unless its heading names another. */
function labelIn({ text, fenced }: Line, above: string, vocabulary: Vocabulary): ComponentTerms | undefined {
  const head = text.slice(0, LONGEST_LABEL);
  if (fenced || !/version|:/i.test(head)) return undefined;
  // The bug form's own label can be worded in any way.
  if (vocabulary.projectLabel === labelOf(head)) return vocabulary.project;
  const [label = ""] = withoutMarkup(head)
    .replace(/\([^()]*\)/g, "")
    .split(":", 1);
  const { component, opensLine } = ownerBefore(label, vocabulary);
  if (!opensLine) return undefined;
  if (component || !/^\W*versions?\W*$/i.test(label)) return component;
  const heading = ownerBefore(above, vocabulary);
  return (heading.opensLine && heading.component) || vocabulary.project;
}
