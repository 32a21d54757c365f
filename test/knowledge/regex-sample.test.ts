import { expect, test } from "vitest";
import { sampleOf } from "../../src/knowledge/regex.js";

test.each([
  [String.raw`^disk (?:is full|has failed) on \S+\.$`, "disk is full on …."],
  [String.raw`retry\s+\d+ of .*[a-z]+ times?|gave up`, "retry … of … times"],
])("%s looks like %s", (pattern, sample) => {
  expect(sampleOf(pattern)).toBe(sample);
});
