import { withoutHtml, withoutTerminal } from "./decoration.js";
import { commentRemover, withoutBotQuotes } from "./hidden.js";
import { type Layout, labelOf } from "./templates.js";
import type { Line } from "./types.js";

/** GitHub's largest body. What follows it in a longer text can only be a log, and is searched as one. */
const PROSE_LIMIT = 256 * 1024;

const QUOTE_MARKS = /^ {0,3}(?:> ?){1,100}/;
const FENCE = /(`{3,}|^\s{0,8}~{3,}(?=[\w ]{0,20}$))/;
const LANGUAGE = /^ ?[\w+-]{0,20}$/;
const HEADING = /^ {0,3}#{1,6} /;
const BOLD_LABEL = /^\s{0,4}(?:[-*] )?(?:\*\*|__)[^*_]{2,120}(?::\s?(?:\*\*|__)|(?:\*\*|__)\s?(?:[:(]|$))/;

export interface Head {
  /** The lines within the prose limit. The rest are handed on, and not kept. */
  lines: Line[];
  /** The source of those lines, with images and links still in it. */
  visible: string;
}

export type LineReader = (onLine: (line: Line) => void) => Head;

/** The lines of an issue or comment. Fences may be unclosed, or share a line with text. */
export function markdownLines(markdown: string, layout: Layout, onLine: (line: Line) => void): Head {
  const whole = withoutBotQuotes(markdown.replace(/\r\n?/g, "\n"));
  const comments = commentRemover(whole);
  const lines: Line[] = [];
  const visible: string[] = [];
  let [fence, section, opensBlock, read] = ["", "", true, 0];

  function add(source: string, number: number): void {
    const text = withoutTerminal(fence ? source : withoutHtml(source));
    const isProse = !fence && read <= PROSE_LIMIT;
    if (text.trim() === "" || (isProse && layout.isBoilerplate(text))) return;
    const label = isProse ? sectionLabel(text, layout) : undefined;
    section = label ?? section;
    // A `#` at the start of a wrapped line or of a shell prompt must not cut a log in two.
    const startsField = label !== undefined && layout.isField(label);
    const line = { text, number, fenced: fence !== "", section, opensBlock: opensBlock || startsField };
    if (read <= PROSE_LIMIT) lines.push(line);
    onLine(line);
    opensBlock = false;
  }

  forEachLine(whole, (written, index) => {
    // A form's next field ends a fence that the reporter left open.
    if (fence && HEADING.test(written) && layout.isField(labelOf(written))) fence = "";
    const source = (fence ? written : comments.remove(written, index)).replace(QUOTE_MARKS, "");
    if (read <= PROSE_LIMIT) visible.push(source);
    if (source.trim() === "" && !comments.isOpen()) opensBlock = true;

    const parts = /[`~]/.test(source) ? source.split(FENCE) : [source];
    parts.forEach((part, position) => {
      if (position % 2 === 0) {
        const namesLanguage = fence && position > 0 && position === parts.length - 1 && LANGUAGE.test(part);
        if (!namesLanguage) add(part, index + 1);
      } else if (!fence || part.trim().startsWith(fence)) {
        fence = fence ? "" : part.trim();
        opensBlock = true;
      }
    });
    read += written.length + 1;
  });
  return { lines, visible: visible.join("\n") };
}

function sectionLabel(text: string, layout: Layout): string | undefined {
  const label = labelOf(text);
  return HEADING.test(text) || BOLD_LABEL.test(text) || layout.isField(label) ? label : undefined;
}

/** The lines of a file, in which nothing is Markdown. */
export function fileLines(content: string, onLine: (line: Line) => void): Head {
  const lines: Line[] = [];
  let [opensBlock, read] = [true, 0];
  forEachLine(content.replace(/\r\n?/g, "\n"), (written, index) => {
    const line = { text: withoutTerminal(written), number: index + 1, fenced: true, section: "", opensBlock };
    opensBlock = line.text === "";
    if (!opensBlock && read <= PROSE_LIMIT) lines.push(line);
    if (!opensBlock) onLine(line);
    read += written.length + 1;
  });
  return { lines, visible: "" };
}

/** Splitting a large log would hold all of its lines at once. */
function forEachLine(text: string, visit: (line: string, index: number) => void): void {
  for (let [start, index] = [0, 0]; start <= text.length; index++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    visit(text.slice(start, end), index);
    start = end + 1;
  }
}
