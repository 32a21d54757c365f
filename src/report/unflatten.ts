import { unescapeOnce } from "./escapes.js";
import { journald } from "./formats/journald.js";
import { json } from "./formats/json.js";
import { klog } from "./formats/klog.js";

const JOURNALD = new RegExp(journald.start, "g");
const KLOG = new RegExp(`(?<= )${klog.start.source}`, "g");
const JSON_LINE = new RegExp(String.raw`(?<=\},? ?)${json.start.source}`, "g");
const ANSIBLE =
  /(?<=\*\*\* ?)(?:fatal|failed|ok|changed): \[|(?<=[}\]g*] ?)TASK \[|(?<=\} ?)(?:\.\.\.ignoring|fatal: \[)/g;
const ESCAPED_LOG =
  /\{\\+"(?:level|time|ts|msg)\\+":|\\n(?:TASK \[|fatal: |\.\.\.ignoring|[A-Z][a-z]{2} [ \d]\d \d\d:)/;
const MAX_LEVELS = 3;

/** The lines that a paste has run together, or that were copied as one escaped string. */
export function unflatten(line: string, level = 0): string[] {
  if (line.length < 60) return [line];
  if (level < MAX_LEVELS && isEscapedLog(line)) {
    return unescapeOnce(line)
      .split("\n")
      .flatMap((part) => unflatten(part, level + 1));
  }
  // A structured record can quote lines of other formats, which are part of it.
  const brace = line.indexOf('{"');
  const cuts = brace < 0 ? [] : [...offsetsOf(JSON_LINE, line), ...offsetsOf(ANSIBLE, line)];
  if (cuts.length === 0) {
    const journal = offsetsOf(JOURNALD, line);
    const lines = journal.length > 0 ? journal : offsetsOf(KLOG, line);
    if (brace < 0 || (lines[0] ?? 0) < brace) cuts.push(...lines.filter((offset, index) => index > 0 || offset > 200));
    if (brace < 0) cuts.push(...offsetsOf(ANSIBLE, line));
  }
  if (cuts.length === 0) return [line];
  const starts = [0, ...cuts.sort((a, b) => a - b)];
  return starts.map((start, index) => line.slice(start, starts[index + 1]).trimEnd()).filter(Boolean);
}

function isEscapedLog(line: string): boolean {
  if (!line.includes("\\")) return false;
  return line.startsWith('{"log":"') || (!line.includes('{"') && !line.includes('": "') && ESCAPED_LOG.test(line));
}

function offsetsOf(pattern: RegExp, line: string): number[] {
  // `matchAll` copies its pattern, which costs more than searching a line without a match.
  if (line.search(pattern) < 0) return [];
  return Array.from(line.matchAll(pattern), (match) => match.index);
}
