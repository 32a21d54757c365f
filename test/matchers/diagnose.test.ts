import { describe, expect, it } from "vitest";
import { bundledKnowledge } from "../../src/adapters/files/knowledge.js";
import { diagnose } from "../../src/matchers/diagnose.js";
import { AWS, AZURE, diagnoser, KUBESPRAY } from "../support/knowledge.js";

const ERROR = "the widget pool is exhausted";
const likely = [{ log: ERROR }];
const idsOf = ({ findings }) => findings.map(({ entry }) => entry.id);

describe("verdicts", () => {
  const run = diagnoser({ pool: { likely, fixed: { "karpenter-azure": ["0.5.5", "0.6.1"] } } }, AZURE);
  const on = (version: string, ...comments: string[]) =>
    run({ body: `Karpenter Version: ${version}\n\n${ERROR}`, comments }).findings[0];

  it.each([
    ["0.5.1", "upgrade", "0.5.5"],
    ["0.4", "upgrade", "0.5.5"],
    ["0.6.0", "upgrade", "0.6.1"],
    ["0.6.1-rc.1", "upgrade", "0.6.1"],
    ["0.5.5", "regression", null],
    ["0.7", "regression", null],
    ["0.5", "version-unknown", null],
    ["v0.0.0", "version-unknown", null],
  ])("on %s", (version, verdict, upgradeTo) => {
    expect(on(version)).toMatchObject({ verdict, upgradeTo });
  });

  it("gives none on another release line", () => {
    expect(run({ repo: AWS, body: `Karpenter Version: 0.5.1\n\n${ERROR}` }).findings).toMatchObject([
      { verdict: null },
    ]);
  });

  it.each([
    "On 0.6.1 now, works.",
    "This was fixed by Karpenter 0.6.1",
    "Upgraded to 0.6.1.",
    "I will try Karpenter 0.6.1",
  ])("keeps the evidence's version after %j", (comment) =>
    expect(on("0.5.1", comment)).toMatchObject({ verdict: "upgrade" }),
  );

  it("suspects a regression when the error is reported again on the newer version", () => {
    expect(on("0.5.1", `I upgraded to 0.6.1 and still get:\n\n${ERROR}`)).toMatchObject({
      verdict: "regression",
      evidence: [{ in: "comment 1" }],
    });
  });

  it("applies a version that is given later to the first evidence, unless it is an upgrade", () => {
    expect(on("", "Sorry, it is Karpenter 0.5.1")).toMatchObject({ verdict: "upgrade" });
    expect(on("", "We have upgraded Karpenter to 0.6.1")).toMatchObject({ verdict: "version-unknown" });
  });

  it("drops a mere guess on a version that has the fix", () => {
    const guess = diagnoser({ pool: { possible: likely, fixed: { "karpenter-aws": ["1.0.0"] } } });
    expect(idsOf(guess(`Karpenter: 1.0.1\n\n${ERROR}`))).toEqual([]);
  });

  it.each([
    [{ release: "2.25.0", before: "2.26.0" }, "upgrade"],
    [{ release: "2.26.0", before: "2.27.0" }, "version-unknown"],
    [{ release: "2.27.0", before: null }, "regression"],
  ])("treats a commit at %j as a range", (place, verdict) => {
    const body = `Kubespray version (commit): 0000abc\n\n${ERROR}`;
    const { findings } = diagnoser({ pool: { likely, fixed: { kubespray: ["2.27.0"] } } }, KUBESPRAY)(body, {
      commits: { "0000abc": place },
    });
    expect(findings).toMatchObject([{ verdict }]);
  });

  it.each([
    [AWS, "karpenter-aws", "Karpenter: 0.37.0", "1.2.0", 2],
    [AWS, "karpenter-aws", "Karpenter: 1.1.0", "1.2.0", 0],
    [AZURE, "karpenter-azure", "Karpenter: 0.6.0", "1.4.0", 1],
    [KUBESPRAY, "kubespray", "Kubespray: 2.25.0", "2.26.0", 0],
    [KUBESPRAY, "kubespray", "Kubespray: 2.24.0", "2.26.0", 1],
  ])("lists the upgrade stops on %s from %s %s to %s", (repo, line, version, fixed, stops) => {
    const { findings } = diagnoser({ pool: { likely, fixed: { [line]: [fixed] } } }, repo)(`${version}\n\n${ERROR}`);
    expect(findings[0].release?.stops).toHaveLength(stops);
  });

  it("gives a verdict on a project that only a repository's own entry names", () => {
    const own = diagnoser({ pool: { likely, fixed: { gadget: ["2.0.1"] } } }, "acme/tools");
    expect(own(`Gadget version: 2.0.0\n\n${ERROR}`).findings).toMatchObject([{ upgradeTo: "2.0.1" }]);
  });
});

describe("ranking", () => {
  const entries = {
    harmless: { kind: "noise", likely: [{ log: "handshake dropped" }] },
    checklist: { fallback: true, likely: [{ log: "node timed out" }] },
    guess: { possible: [{ words: "slow" }] },
    hint: { possible: [{ log: "retrying" }] },
    pool: { likely, aliases: ["old-pool"] },
    narrow: { likely: [{ log: `${ERROR} in zone` }], overrides: ["pool"] },
  };
  const run = diagnoser(entries);
  const rest = "handshake dropped\n\nnode timed out\n\nIt is slow.\n\nretrying";

  it("puts likely before possible, printed before described, and harmless last", () => {
    expect(idsOf(run(rest))).toEqual(["checklist", "hint", "guess", "harmless"]);
  });

  it("drops fallbacks and guesses when a specific cause is likely", () => {
    expect(idsOf(run(`${rest}\n\n${ERROR}`))).toEqual(["pool", "hint", "harmless"]);
  });

  it("drops a look-alike that is overridden", () => {
    expect(idsOf(run(`${ERROR} in zone a`))).toEqual(["narrow"]);
  });

  it("leaves out, pins and filters as it is told", () => {
    expect(idsOf(run(ERROR, { without: ["old-pool"] }))).toEqual([]);
    expect(run("nothing", { pinned: "old-pool" }).findings).toMatchObject([
      { pinned: true, confidence: "likely", evidence: [] },
    ]);
    expect(idsOf(run(rest, { atLeast: "likely" }))).toEqual(["checklist", "harmless"]);
  });
});

describe("packs", () => {
  const run = (issue, options = {}) => diagnose({ title: "", ...issue }, bundledKnowledge(), options);

  it.each([
    [AWS, "An AKSNodeClass on karpenter.azure.com", ["karpenter-aws", "karpenter", "kubernetes"]],
    ["kubernetes-sigs/karpenter", "It fails.", ["karpenter", "kubernetes"]],
    [
      "kubernetes-sigs/karpenter",
      "Karpenter on AKS, with an AKSNodeClass; it works on AWS.",
      ["karpenter-azure", "karpenter", "kubernetes"],
    ],
    [undefined, '{"level":"INFO","message":"x","commit":"62a726c"}', ["karpenter-aws", "karpenter", "kubernetes"]],
    ["acme/infra", "TASK [etcd : Configure] ****", ["kubespray", "kubernetes"]],
    [
      undefined,
      "Enable IMDS restriction:\nOne or more required variables are not set",
      ["karpenter-azure", "karpenter", "kubernetes"],
    ],
    ["acme/shop", "Enable IMDS restriction:\nOne or more required variables are not set", []],
    ["kubernetes-sigs/karpenter", "It happens on EKS and on AKS with Karpenter.", ["karpenter", "kubernetes"]],
    ["acme/shop", "The basket is empty.", []],
  ])("on %s, %j", (repo, body, packs) => {
    expect(run({ repo, body }).packs).toEqual(packs);
  });

  it("takes the packs that the settings name", () => {
    expect(run({ repo: "acme/shop", body: "Karpenter on EKS" }, { packs: ["kubespray"] }).packs).toEqual([
      "kubespray",
      "kubernetes",
    ]);
  });
});

describe("notices", () => {
  const noticesOn = (body: string, repo = AWS) =>
    diagnoser({}, repo)(body).notices.flatMap(({ id, text }) => (id === "unsupported-release" ? [] : text));

  it("names an unsupported pair", () => {
    expect(noticesOn("Karpenter: 0.34.0\nKubernetes: 1.31")).toEqual([
      expect.stringMatching(/^Karpenter 0.34.0 does not support Kubernetes 1.31\. .*1\.29/),
    ]);
    expect(noticesOn("Kubespray: 2.26.0\nansible [core 2.18.1]", KUBESPRAY)).toEqual([
      expect.stringContaining("ansible-core 2.18.1"),
    ]);
  });

  it.each(["Karpenter: 0.37.0\nKubernetes: 1.30", "Karpenter: 1.19.0\nKubernetes: 1.20", "Kubernetes: 1.31"])(
    "has none for %j",
    (body) => {
      expect(noticesOn(body)).toEqual([]);
    },
  );
});

describe("what is missing", () => {
  const run = diagnoser({
    pool: { likely, fixed: { "karpenter-aws": ["1.0.0"], "karpenter-azure": ["1.0.0"] } },
    checklist: { fallback: true, possible: [{ words: "stuck" }], ask: ["kubelet-log"] },
  });
  const asked = (issue: object) => run({ labels: ["bug"], ...issue }).missing.map(({ id }) => id);
  const VERSIONS = "Karpenter: 0.37.0\nKubernetes: 1.30\n\n";

  it.each([
    [{ body: "It is odd." }, ["karpenter-version", "kubernetes-version", "controller-log"]],
    [{ body: `${VERSIONS}https://gist.github.com/someone/0123abcd` }, []],
    [{ body: `${VERSIONS}It is stuck.` }, ["kubelet-log"]],
    [{ body: `${VERSIONS}It is stuck. ![shot](https://example.com/a.png)` }, ["kubelet-log", "screenshot-text"]],
    [{ body: `${VERSIONS}It is stuck.`, comments: ["Mar 04 10:00:01 n kubelet[1]: starting"] }, []],
    [{ body: `${VERSIONS}It is stuck, as this graph shows: ![cpu](https://example.com/a.png)` }, ["kubelet-log"]],
    [{ body: "Chart Version: n/a\nKubernetes Version: N/A" }, ["controller-log"]],
    [{ body: "Karpenter: 0.37.0\n\nError: no such chart" }, []],
    [{ body: "Error: no such chart" }, []],
    [{ body: ERROR }, ["karpenter-version"]],
    [{ body: VERSIONS + ERROR }, []],
    [{ body: "It is odd.", labels: ["feature"] }, []],
    [{ repo: AZURE, body: `We use NAP.\n\n${ERROR}` }, []],
    [{ repo: "acme/shop", body: "We also run Karpenter." }, []],
  ])("%j", (issue, ids) => {
    expect(asked(issue)).toEqual(ids);
  });
});
