import { redact } from "../common/redact.js";
import { type Searchable, type Span, searchable } from "./locate.js";
import type { Passage } from "./search.js";
import type { Evidence } from "./types.js";

const LONGEST = 220;
/** A secret is known by what stands before it, so more is redacted than is shown. */
const REDACTED_AROUND = 2000;
/** On either side of the match. The less is quoted, the less can ride along. */
const CONTEXT = 40;
/** Programs don't say these. */
const SPEECH = /\b(?:I|[Ww]e|[Mm]y|[Oo]ur) [a-z]/;

export type Finder = (searched: Searchable) => Span | undefined;

/** The part of a log record that shows a match: from its message if the match is there, else the lines that have it. */
export function excerptOf(
  { record, post }: Passage,
  span: Span,
  find: Finder,
): Pick<Evidence, "text" | "line" | "inProse"> {
  const isBlock = record.format === "text" || record.format === "systemd" || record.format === "panic";
  const line = record.line + (isBlock ? record.text.slice(0, span.start).split("\n").length - 1 : 0);
  const inMessage = isBlock ? undefined : find(searchable(record.message));
  const [source, { start, end }] = inMessage ? [record.message, inMessage] : [record.text, span];

  const safe = redact(source.slice(Math.max(0, start - REDACTED_AROUND), end + REDACTED_AROUND));
  const match = find(searchable(safe));
  // The match itself was in a secret.
  if (!match) return { text: shortened(safe.slice(Math.min(start, REDACTED_AROUND)), 0, CONTEXT), line };
  const from = inMessage ? 0 : safe.lastIndexOf("\n", match.start) + 1;
  const lineEnd = inMessage ? -1 : safe.indexOf("\n", match.end);
  const shown = safe.slice(from, lineEnd < 0 ? undefined : lineEnd);
  const inProse = record.format === "text" && post.lines.some(({ number, fenced }) => number === line && !fenced);
  if (inProse && SPEECH.test(shown)) {
    return { text: shortened(safe.slice(match.start, match.end)), line, inProse };
  }
  return { text: shortened(shown, match.start - from, match.end - from), line, inProse };
}

/** Text that is already redacted, on one line: a span of it, and the whole words next to that. */
export function shortened(text: string, start = 0, end = text.length): string {
  const stop = Math.min(end, start + LONGEST);
  const [head, tail] = [text.slice(Math.max(0, start - CONTEXT), start), text.slice(stop, stop + CONTEXT)];
  const before = start > CONTEXT ? `…${head.replace(/^(?:\S*\s|.*[^\p{L}\p{N}])/su, "")}` : head;
  let rest = text.slice(start, stop) + tail;
  if (stop + CONTEXT < text.length) rest = `${text.slice(start, stop)}${wordsOf(tail)}…`;
  return (before + rest)
    .toWellFormed()
    .replace(/\s+/g, " ")
    .replace(/^[` ]+|[` ]+$/g, "");
}

/** Up to the last space, or else to the end of the word that it starts with. */
function wordsOf(tail: string): string {
  return /^.*(?=\s)/s.exec(tail)?.[0].trimEnd() ?? /^[\p{L}\p{N}]*/u.exec(tail)?.[0] ?? "";
}
