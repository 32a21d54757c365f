import type { LogRecord } from "../types.js";
import type { Format } from "./format.js";
import { jsonFields, unwrapped } from "./json.js";

const FAILURE = /^(?:fatal|failed|FAILED!|\[ERROR\]|ERROR!)/;
const HEADER = /^(?:TASK|PLAY|RUNNING HANDLER) /;

export const ansible: Format = {
  name: "ansible",
  start:
    /(?<![\w"])(?:(?:TASK|PLAY|RUNNING HANDLER) \[|PLAY RECAP|fatal: {1,2}(?:\[[\w<]|FAILED)|^(?:ok|changed|skipping|failed): \[|^FAILED(?:! =>| - RETRYING)|^\[(?:ERROR|WARNING)\]: |^ERROR! )/,
  read(text) {
    const fields = jsonFields(unwrapped(text));
    const host = /^\w+: \[([^\]\s]{1,200})/.exec(text)?.[1];
    const said = [fields.msg, fields.assertion, fields.stderr].filter(Boolean).join(": ");
    return {
      message: said || (text.split(" ***", 1)[0] ?? text),
      level: FAILURE.test(text) ? "error" : "info",
      fields: host ? { ...fields, host } : fields,
    };
  },
};

/** How many records one result can span, with its loop's items. */
export const LONGEST_RESULT = 200;

export const IGNORING = /^\W{0,6}(?:\.\.\.|…) ?ignoring\b/;

/** Marks the failure that an `...ignoring` line refers to: the last one, with its loop's items and whatever it printed. */
export function markIgnored(records: LogRecord[]): void {
  const result: LogRecord[] = [];
  let failures = 0;
  for (const record of records.slice(-LONGEST_RESULT).reverse()) {
    const isFatal = record.format === "ansible" && record.text.includes("fatal:");
    const endsResult = record.format === "ansible" ? HEADER.test(record.message) : failures > 0;
    if (record.ignored || endsResult || (isFatal && failures > 0)) break;
    if (record.format === "ansible" && record.level === "error") failures += 1;
    result.push(record);
  }
  if (failures > 0) for (const record of result) record.ignored = true;
}
