import { expect, it } from "vitest";
import { bundledKnowledge } from "../../src/adapters/files/knowledge.js";
import { diagnose } from "../../src/matchers/diagnose.js";
import { AWS } from "../support/knowledge.js";

const closest = (title: string, options = {}) =>
  diagnose({ repo: AWS, title, body: "" }, bundledKnowledge(), options).closest.map(({ id }) => id);
const TITLE = "Service-linked role, Spot instances";

it("the closest entries are found only on request, among those that apply", () => {
  expect(closest(TITLE, { withClosest: true })[0]).toBe("aws-spot-service-linked-role");
  expect(closest(TITLE)).toEqual([]);
  expect(closest(TITLE, { withClosest: true, without: ["aws-spot-service-linked-role"] })).not.toContain(
    "aws-spot-service-linked-role",
  );
});

it("a report on something else has none", () => {
  expect(closest("Thank you for the lovely logo", { withClosest: true })).toEqual([]);
});

it("a paste's first sentence counts as its title", () => {
  const pasted = diagnose({ repo: AWS, title: "", body: TITLE }, bundledKnowledge(), { withClosest: true });
  expect(pasted.closest.map(({ id }) => id)).toEqual(closest(TITLE, { withClosest: true }));
});

it("a line that only states a version doesn't", () => {
  const body = `Karpenter version: 1.2.0\n\n${TITLE}`;
  const pasted = diagnose({ repo: AWS, title: "", body }, bundledKnowledge(), { withClosest: true });
  expect(pasted.closest[0]?.id).toBe("aws-spot-service-linked-role");
});
