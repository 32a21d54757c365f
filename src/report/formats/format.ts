import type { LogFormat, LogRecord } from "../types.js";

export type ParsedRecord = Pick<LogRecord, "message" | "time" | "level"> & { fields?: Record<string, string> };

export interface Format {
  name: LogFormat;
  /** Matches the first line of a record. */
  start: RegExp;
  /** `text` is the record from where `start` matched, as it was written. */
  read(text: string, start: RegExpExecArray): ParsedRecord;
}

const LEVELS: Record<string, LogRecord["level"]> = {
  d: "debug",
  t: "debug",
  i: "info",
  n: "info",
  w: "warning",
  e: "error",
  f: "error",
  p: "error",
  c: "error",
};

/** Level names differ between programs, but their first letters agree. */
export function levelOf(name: string | undefined): LogRecord["level"] {
  return LEVELS[name?.[0]?.toLowerCase() ?? ""];
}

/** A leap year, for formats that print none. */
export const SOME_YEAR = 2000;

export function timeOf(text: string | undefined): number | undefined {
  if (!text) return undefined;
  if (/^\d{9,10}(?:\.\d+)?$/.test(text)) return Math.round(Number(text) * 1000);
  const iso = text.replaceAll("/", "-").replace(" ", "T").replace(",", ".");
  const time = Date.parse(/(?:Z|[+-]\d\d:?\d\d)$/.test(iso) ? iso : `${iso}Z`);
  return Number.isNaN(time) ? undefined : time;
}

export function after(text: string, start: RegExpExecArray): string {
  return text.slice(start[0].length).trim();
}

/** The `key=value` and `key="value"` pairs of a structured line. */
export function pairsOf(text: string): Record<string, string> {
  const pairs = text.matchAll(/(?<![\w.-])([\w.-]{1,60})=(?:"([^"\\]*(?:\\.[^"\\]*)*)"?|(\S+))/g);
  return Object.fromEntries([...pairs].map(([, key, quoted, bare]) => [key, quoted ?? bare ?? ""]));
}
