import type { LogRecord } from "./types.js";

const VOLATILE = /\d\d:\d\d:\d\d(?:[.,]\d+)?(?: +\d+ )?|\[\d+\]:|[0-9a-f]{8}-[0-9a-f-]{27}/g;
/** A record takes some 500 bytes besides its text. So past this many, the short ones are kept only as text, in blocks. */
const MANY_RECORDS = 20_000;
const SHORT = 60;
const BLOCK_LINES = 400;

/** Keeps each distinct record once, with a count. */
export function recordCollector(): { add(record: LogRecord): void; end(): LogRecord[] } {
  const distinct = new Map<string, LogRecord>();
  let block: { line: number; lines: string[] } | undefined;

  function keep(record: LogRecord, key: string): void {
    const first = distinct.get(key);
    if (first) first.count += 1;
    else distinct.set(key, record);
  }

  function endBlock(): void {
    if (!block) return;
    // A gap in `lines` becomes an empty line, so evidence keeps its line number.
    const text = block.lines.join("\n");
    keep({ format: "text", text, message: text, fields: {}, line: block.line, count: 1, ignored: false }, text);
    block = undefined;
  }

  function add(record: LogRecord): void {
    const { text, line, ignored } = record;
    const key = `${text.replace(VOLATILE, "")}${ignored ? "...ignoring" : ""}`;
    if (distinct.size < MANY_RECORDS || text.length > SHORT || ignored || distinct.has(key)) {
      keep(record, key);
      return;
    }
    if (block && line - block.line >= BLOCK_LINES) endBlock();
    block ??= { line, lines: [] };
    block.lines.length = Math.max(block.lines.length, line - block.line);
    block.lines.push(...text.split("\n"));
  }

  function end(): LogRecord[] {
    endBlock();
    return [...distinct.values()];
  }
  return { add, end };
}
