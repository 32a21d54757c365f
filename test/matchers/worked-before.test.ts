import { expect, it } from "vitest";
import { bundledKnowledge } from "../../src/adapters/files/knowledge.js";
import { diagnose } from "../../src/matchers/diagnose.js";

it.each([
  ["It worked in v1.3.0.", "1.3.0"],
  ["After rolling back to v1.3.0 all is well.", "1.3.0"],
  ["v1.2.0 was fine. v1.3.0 works too.", "1.3.0"],
  ["We upgraded from v1.3.0 to v1.4.0. It worked before.", "1.3.0"],
  ["This works on 1.3.0.", "1.3.0"],
  ["Back on 1.3.0 it is fine.", "1.3.0"],
  ["Karpenter v1.4.0 rejects a NodePool that was fine under Karpenter v1.3.0.", "1.3.0"],
  ["Memory grows in v1.4.0 (v1.3.0 is fine)", "1.3.0"],
  ["Last working version: v1.3.0", "1.3.0"],
  ["We upgraded from v1.3.0 to v1.4.0.", undefined],
  ["We upgraded from v1.3.0 to v1.4.0. It never worked before.", undefined],
  ["It didn't work in v1.3.0 either.", undefined],
  ["Going back to v1.3.0 should be fine.", undefined],
  ["It works in v1.5.0.", undefined],
])("reads %j", (sentence, version) => {
  const issue = { repo: "aws/karpenter-provider-aws", title: "", body: `Karpenter version: 1.4.0\n\n${sentence}` };
  expect(diagnose(issue, bundledKnowledge()).workedBefore.karpenter?.version).toBe(version);
});
