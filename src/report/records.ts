import { recordCollector } from "./collect-records.js";
import { withoutEscapes } from "./escapes.js";
import { IGNORING, LONGEST_RESULT, markIgnored } from "./formats/ansible.js";
import { type Start, startOf } from "./formats/index.js";
import { json } from "./formats/json.js";
import type { Line, LogRecord } from "./types.js";
import { unflatten } from "./unflatten.js";

/** Keeps an endless block of unrecognised lines from becoming one record. */
const MAX_LINES = 400;
/** Fields and the message are read from this much of a record; all of it is searched. */
const LONGEST_READ = 32 * 1024;
const NO_FIELDS = Object.freeze({});

interface OpenRecord {
  start: Start | undefined;
  line: number;
  lines: string[];
}

/** Cuts lines into records as they come. One that starts no record continues the one before it, which undoes wraps. */
export function recordReader(): { add(line: Line): void; end(): LogRecord[] } {
  const kept = recordCollector();
  // An `...ignoring` can still change these.
  const recent: LogRecord[] = [];
  let open: OpenRecord | undefined;

  function finish(): void {
    if (open) recent.push(recordOf(open));
    open = undefined;
    if (recent.length >= 2 * LONGEST_RESULT) recent.splice(0, LONGEST_RESULT).forEach(kept.add);
  }

  function add({ text, number, opensBlock }: Line): void {
    if (opensBlock) finish();
    for (const part of unflatten(text)) {
      if (IGNORING.test(part)) {
        finish();
        markIgnored(recent);
        continue;
      }
      const start = startOf(part);
      if (open && (start ? !isQuotedIn(open, start) : isComplete(open))) finish();
      open ??= { start, line: number, lines: [] };
      open.lines.push(part);
    }
  }

  function end(): LogRecord[] {
    finish();
    recent.forEach(kept.add);
    return kept.end();
  }
  return { add, end };
}

/** A wrap can put a line that a JSON value quotes, or an `Error:` in its middle, at the start of a line. */
function isQuotedIn({ start, lines }: OpenRecord, next: Start): boolean {
  if (!start || next.format === start.format || next.format === json || lines.length >= MAX_LINES) return false;
  const isOpenJson = (start.format === json || lines[0]?.includes("=> {")) && !/[}.]\W{0,3}$/.test(lines.at(-1) ?? "");
  return Boolean(isOpenJson) && next.format.name !== "ansible";
}

function isComplete({ start, lines }: OpenRecord): boolean {
  if (lines.length >= MAX_LINES) return true;
  const [only = ""] = lines;
  return start?.format === json && lines.length === 1 && only.endsWith("}") && count(only, "{") === count(only, "}");
}

function count(text: string, character: string): number {
  return text.split(character).length - 1;
}

function recordOf({ start, line, lines }: OpenRecord): LogRecord {
  let written = lines.join("\n");
  const begin = start ?? prettyPrintedStart(written);
  // A wrap can fall inside an escape.
  if (begin) written = written.replace(/(?<!\\)(\\{1,16})\n(u[0-9a-f]{4}|[nrt])/g, "$1$2\n");
  const text = withoutEscapes(written);
  if (!begin) return { format: "text", text, message: text, fields: NO_FIELDS, line, count: 1, ignored: false };

  const { format, offset, match } = begin;
  const { message, time, level, fields = {} } = format.read(written.slice(offset, offset + LONGEST_READ), match);
  return {
    format: format.name,
    text,
    message: withoutEscapes(message),
    time,
    level,
    fields,
    line,
    count: 1,
    ignored: false,
  };
}

/** JSON whose first key is on the line after its brace. */
function prettyPrintedStart(written: string): Start | undefined {
  const match = json.start.exec(written.slice(0, 400));
  return match ? { format: json, offset: match.index, match } : undefined;
}
