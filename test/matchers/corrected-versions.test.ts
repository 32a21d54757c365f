import { expect, test } from "vitest";
import { bundledKnowledge } from "../../src/adapters/files/knowledge.js";
import { diagnose } from "../../src/matchers/diagnose.js";

const issue = {
  repo: "Azure/karpenter-provider-azure",
  title: "",
  body: "Karpenter version: 0.5.1\n```\nbash[8]: Enable IMDS restriction:\nbash[8]: One or more required variables are not set, exiting...\n```",
};

test.each([
  [undefined, "0.5.1", "upgrade"],
  ["v0.5.3", "0.5.3", "upgrade"],
  ["0.5.4", "0.5.4", "regression"],
  ["", undefined, "version-unknown"],
  ["soon", undefined, "version-unknown"],
])("corrected to %j, the version is %s and the verdict %s", (typed, version, verdict) => {
  const { versions, findings } = diagnose(issue, bundledKnowledge(), {
    versions: typed === undefined ? {} : { karpenter: typed },
  });
  expect([versions.karpenter?.version, findings[0]?.verdict]).toEqual([version, verdict]);
});
