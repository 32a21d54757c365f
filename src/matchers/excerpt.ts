import { redact } from "../common/redact.js";
import { type Searchable, type Span, searchable } from "./locate.js";
import type { Passage } from "./search.js";
import type { Evidence } from "./types.js";

const LONGEST = 220;
/** A secret is known by what stands before it, so more is redacted than is shown. */
const REDACTED_AROUND = 2000;
const LEAD = 50;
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
  if (!match) return { text: shortened(safe.slice(Math.min(start, REDACTED_AROUND))), line };
  const from = inMessage ? 0 : safe.lastIndexOf("\n", match.start) + 1;
  const lineEnd = inMessage ? -1 : safe.indexOf("\n", match.end);
  const shown = safe.slice(from, lineEnd < 0 ? undefined : lineEnd);
  const inProse = record.format === "text" && post.lines.some(({ number, fenced }) => number === line && !fenced);
  if (inProse && SPEECH.test(shown)) {
    return { text: shortened(safe.slice(match.start, match.end)), line, inProse };
  }
  return { text: shortened(shown, match.start - from, match.end - from), line, inProse };
}

/** Text that is already redacted, on one line and cut around a place in it. */
export function shortened(text: string, start = 0, end = start): string {
  const from = end <= LONGEST ? 0 : Math.max(0, start - LEAD);
  const isCut = text.length > from + LONGEST;
  let shown = text.slice(from, from + LONGEST);
  if (from > 0) shown = `…${shown.replace(/^\S{1,30}\s|^[\uDC00-\uDFFF]/, "")}`;
  if (isCut) shown = `${shown.replace(/\s\S{1,30}$|[\uD800-\uDBFF]$/, "")}…`;
  return shown.replace(/\s+/g, " ").replace(/^[` ]+|[` ]+$/g, "");
}
