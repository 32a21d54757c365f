import { describe, expect, it } from "vitest";
import { AZURE, diagnoser, fenced } from "../support/knowledge.js";

const ERROR = "the widget pool is exhausted";

function gradeOf(keys: object, issue: string | object, repo?: string) {
  return diagnoser({ tested: keys }, repo)(issue).findings[0]?.confidence ?? "none";
}

describe("log", () => {
  it.each([
    ["error 40", "error 404", "none"],
    ["error 40<*>", "error 404", "likely"],
    ["ready to serve", "already to serve", "none"],
    ["ready to serve", "already to serve, then ready to serve", "likely"],
    ["open <*> denied", `open ${"x".repeat(2100)} denied`, "none"],
    ["open <*> denied", `open ${"x".repeat(2100)} open it denied`, "likely"],
    ["first <*> second <*> third", "third second first", "none"],
  ])("%j in %j", (log, body, expected) => {
    expect(gradeOf({ likely: [{ log }] }, body)).toBe(expected);
  });

  it("quotes the message of the first entry, with its line and count", () => {
    const line = (second: number) =>
      `{"level":"ERROR","time":"2025-01-01T00:00:0${second}Z","message":"sync","error":"${ERROR}"}`;
    const { findings } = diagnoser({ tested: { likely: [{ log: ERROR }] } })(
      `It fails:\n\n${fenced([1, 2, 3].map(line).join("\n"))}`,
    );
    expect(findings[0].evidence).toMatchObject([{ text: `sync: ${ERROR}`, in: "body", line: 4, count: 3 }]);
  });

  it("quotes a line once, however many conditions it meets", () => {
    const run = diagnoser({ tested: { likely: [{ log: ERROR }, { log: "no lease is left" }] } });
    expect(
      run({ title: "no lease is left", body: `${ERROR} ${"and ".repeat(80)} no lease is left` }).findings[0].evidence,
    ).toHaveLength(1);
  });

  it("lets a failure that Ansible ignored count for noise", () => {
    expect(
      gradeOf({ kind: "noise", likely: [{ log: ERROR }] }, `fatal: [a]: FAILED! => {"msg": "${ERROR}"}\n...ignoring`),
    ).toBe("likely");
  });

  it("gives no more than possible for a screenshot", () => {
    expect(gradeOf({ likely: [{ log: ERROR }] }, { files: [{ name: "a.png", text: ERROR, screenshot: true }] })).toBe(
      "possible",
    );
  });
});

describe("regex", () => {
  it.each([
    ["GLIBC_2\\.3[2-9]", "version `glibc_2.34' not found", "likely"],
    ["GLIBC_2\\.3[2-9]", "version `GLIBC_2.17' not found", "none"],
    ["(apple|pear) tree \\d+", "a pear\n   tree 7", "likely"],
    ["\\d{3}-\\d{3}", "code 123-456", "likely"],
    ["(a+)+b$", `${"a".repeat(5000)}!`, "none"],
  ])("%j", (regex, body, expected) => {
    expect(gradeOf({ likely: [{ regex }] }, body)).toBe(expected);
  });
});

describe("words", () => {
  const keys = { likely: [{ words: ["node|instance", "not join"] }] };

  it.each([
    ["The instances never joined.", "possible"],
    ["Nodes are failing to join the cluster", "possible"],
    ["The node doesn't even join.", "possible"],
    ["Such a node shouldn't join, but does.", "none"],
    ["The node is up. Pods don't join the mesh.", "none"],
    [fenced("node did not join"), "none"],
    ["**Expected Behavior**:\nBroken nodes should not join.", "none"],
  ])("%j", (body, expected) => {
    expect(gradeOf(keys, body)).toBe(expected);
  });

  it("makes no guess on a feature request, unless a release has what it asks for", () => {
    const request = { body: "Add a metric for nodes that never join.", labels: ["feature"] };
    expect(gradeOf(keys, request)).toBe("none");
    expect(gradeOf({ ...keys, fixed: { "karpenter-aws": ["1.0.0"] } }, request)).toBe("possible");
  });

  it("answers a question that was filed as a feature request", () => {
    expect(gradeOf(keys, { title: "Why do nodes not join?", labels: ["feature"] })).toBe("possible");
  });
});

describe("about", () => {
  const keys = { likely: [{ about: ["proxy", "rocky|alma"] }] };
  const filler = "It is the same on every run. ".repeat(8);

  it.each([
    ["The proxy is lost on Rocky", "", "possible"],
    ["Proxy trouble", "Packages time out here. All our hosts run Alma.", "possible"],
    ["Trouble", "Hi all!\n\nNothing goes through the proxy. All our hosts run Alma.", "possible"],
    ["Rocky doesn't boot", "It hangs at the first task. We are behind a proxy.", "none"],
    ["Proxy trouble", `${filler}Another cluster of ours runs Alma.`, "none"],
    ["Proxy trouble", fenced("this is rocky linux 9"), "none"],
  ])("%j with %j", (title, body, expected) => {
    expect(gradeOf(keys, { title, body })).toBe(expected);
  });

  it("quotes the sentence that has most of it", () => {
    const { findings } = diagnoser({ tested: keys })({ title: "Proxy trouble", body: "On Rocky the proxy is lost." });
    expect(findings[0]?.evidence).toMatchObject([{ text: "On Rocky the proxy is lost.", from: "words" }]);
  });
});

describe("field", () => {
  const custom = { likely: [{ field: { kind: "EC2NodeClass", "spec.amiFamily": "Custom", "spec.userData": null } }] };
  const whole = (spec: string) => `apiVersion: karpenter.k8s.aws/v1\nkind: EC2NodeClass\nspec:\n${spec}`;

  it.each([
    ["a manifest", whole("  amiFamily: Custom"), "likely"],
    [
      "the second document",
      `apiVersion: v1\nkind: Pod\nspec:\n  userData: x\n---\n${whole('  amiFamily: "custom" # ours')}`,
      "likely",
    ],
    ["lost indentation", whole("amiFamily: Custom"), "likely"],
    [
      "Helm templating",
      `{{- if .Values.on }}\n${whole("  role: {{ .Values.role }}\n  amiFamily: Custom")}\n{{- end }}`,
      "likely",
    ],
    [
      "kubectl describe",
      "Name:  a\nAPI Version:  karpenter.k8s.aws/v1\nKind:  EC2NodeClass\nSpec:\n  Ami Family:  Custom",
      "likely",
    ],
    ["a field that it must lack", whole("  amiFamily: Custom\n  userData: |\n    echo"), "none"],
    ["another value", whole("  amiFamily: AL2023"), "none"],
    ["a fragment, which can't show what is absent", "amiFamily: Custom", "none"],
  ])("%s", (_, body, expected) => {
    expect(gradeOf(custom, fenced(body))).toBe(expected);
  });

  it("picks list items by their key", () => {
    const keys = { likely: [{ field: { "spec.requirements[capacity-type].values": "spot" } }] };
    const requirements = (first: string, second: string) =>
      `requirements:\n- key: ${first}\n  values: [spot]\n- key: ${second}\n  values:\n  - other`;
    expect(gradeOf(keys, requirements("capacity-type", "arch"))).toBe("likely");
    expect(gradeOf(keys, requirements("arch", "capacity-type"))).toBe("none");
  });
});

describe("what is unknown", () => {
  it.each([
    [{ version: { kubernetes: ">=1.30" } }, "", "possible"],
    [{ not: { version: { kubernetes: "<1.30" } } }, "", "possible"],
    [{ not: { field: { dnsPolicy: "Default" } } }, "", "possible"],
    [{ not: { field: { dnsPolicy: "Default" } } }, "dnsPolicy: ClusterFirst", "likely"],
    [{ version: { kubernetes: ">=1.30" } }, "Kubernetes: 1.30", "likely"],
    [{ version: { kubernetes: ">=1.30.2" } }, "Kubernetes: 1.30", "possible"],
    [{ version: { kubernetes: ">=1.30" } }, "Kubernetes: 1.29.9", "none"],
    [{ version: { "karpenter-azure": "<9" } }, "Karpenter: 0.5.0", "none"],
    [{ managed: false }, "", "possible"],
  ])("never gives likely: %j with %j", (condition, text, expected) => {
    expect(gradeOf({ likely: [{ all: [{ log: ERROR }, condition] }] }, `${ERROR}\n\n${text}`)).toBe(expected);
  });

  it("rules nothing out", () => {
    const keys = { likely: [{ log: ERROR }], unless: [{ managed: true }], affected: { "karpenter-azure": ">=1.0.0" } };
    expect(gradeOf(keys, ERROR, AZURE)).toBe("likely");
    expect(gradeOf(keys, `We use NAP.\n\n${ERROR}`, AZURE)).toBe("none");
    expect(gradeOf(keys, `Karpenter: 0.7.0\n\n${ERROR}`, AZURE)).toBe("none");
  });
});

describe("sequence", () => {
  const sequence = {
    key: "claim.name",
    from: "launched",
    to: "deleted",
    after: "14m",
    within: "20m",
    without: "registered",
  };
  const log = (...steps: [number, string, string][]) =>
    steps
      .map(([minute, message, name]) =>
        JSON.stringify({ level: "INFO", time: new Date(minute * 60_000), message, claim: { name } }),
      )
      .join("\n");

  it.each([
    [log([0, "launched", "a"], [15, "deleted", "a"]), "likely"],
    [log([15, "deleted", "a"], [1, "registered", "b"], [0, "launched", "a"]), "likely"],
    [log([0, "launched", "a"], [1, "registered", "a"], [15, "deleted", "a"]), "none"],
    [log([0, "launched", "a"], [15, "deleted", "b"]), "none"],
    [log([0, "launched", "a"], [5, "deleted", "a"]), "none"],
    [log([0, "launched", "a"], [50, "deleted", "a"]), "none"],
  ])("%#", (body, expected) => {
    expect(gradeOf({ likely: [{ sequence }] }, body)).toBe(expected);
  });
});
