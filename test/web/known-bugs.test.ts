import { expect, test } from "vitest";
import { bugIn } from "../../src/web/known-bugs.js";

test.each([
  ["1.0.9", undefined],
  ["1.1.4", { fix: "1.2.3" }],
  ["1.2", { fix: "1.2.3" }],
  ["1.2.3", undefined],
  ["1.3.0", { fix: "1.10.1" }],
  ["1.11.0", undefined],
])("%s of a bug with a backport: %j", (version, expected) => {
  expect(bugIn(version, { affected: ">=1.1", fixed: ["1.10.1", "1.2.3"] })).toEqual(expected);
});

test("a bug without a fix is in every affected release", () => {
  expect(bugIn("2.0.0", { affected: ">=1.1" })).toEqual({ fix: undefined });
});
