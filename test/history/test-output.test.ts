import { expect, test } from "vitest";
import { withoutTestOutput } from "../../src/history/test-output.js";

test("keeps the program's error out of a failed test's output, and nothing else", () => {
  const own = "error: ledger segment checksum is stale";
  const lines = [
    "[FAILED] Timed out after 5.001s.",
    "The function passed to Eventually failed at ledger_test.go:12 with:",
    "NotFoundError expects an error",
    "to be a NotFound error",
    "Failed === RUN TestCompaction",
    own,
    "--- FAIL: TestCompaction (0.01s)",
    "Tests run: 4, Failures: 1, Errors: 0, Skipped: 0",
    "test result: FAILED. 3 passed; 1 failed",
    "Not enough shards are sealed",
  ];
  const errors = lines.map((text) => ({ text, masked: text, ignored: false }));
  expect(withoutTestOutput(errors, `${lines.join("\n")}\nExpected\n  <int>: 1`)).toMatchObject([{ text: own }]);
});
