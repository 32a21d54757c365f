import { expect, it } from "vitest";
import { errorLines } from "../../src/history/error-lines.js";
import { errorKeys } from "../../src/history/same-error.js";
import { readReport } from "../../src/report/report.js";

const ERROR = "error: ledger segment 41 overlaps its successor during compaction";

it.each([
  [ERROR, 1],
  [`- Run the daemon\n${ERROR}\nSeen before (#12)`, 1],
  ["message: 'winding failed: ledger segment overlaps its successor'", 1],
  [`- Fix compaction, which stopped with\n  ${ERROR} (#12, @ada)\n\nThanks to all.`, 0],
  ["message: Not all sprockets are ready or wound", 0],
  ["error: couldn't assign gears to spool main: insufficient unused quota for cpu", 0],
  ["W0101 10:00:00.000000 1 common.go:101] your ledger file uses a deprecated segment layout: migrate it", 0],
])("%j has %d errors that another report can share", (output, count) => {
  const report = readReport({ title: "", body: `\`\`\`\n${output}\n\`\`\`` });
  expect(errorLines(report)).toHaveLength(1);
  expect(errorKeys(report, errorLines(report))).toHaveLength(count);
});
