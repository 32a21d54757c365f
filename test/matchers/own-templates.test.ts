import { describe, expect, test } from "vitest";
import { knowledgeWith } from "../../src/adapters/files/knowledge.js";
import { diagnose, reportOf } from "../../src/matchers/diagnose.js";
import { projectFieldOf } from "../../src/matchers/version-field.js";
import { bugReport, FLAKE_BODY, TEMPLATES } from "../support/templates.js";

const knowledgeOf = (files: Record<string, string>) =>
  knowledgeWith(Object.entries(files).map(([path, text]) => ({ path, text })));
const look = (issue: object, files: Record<string, string> = TEMPLATES, askWithoutPack = true) =>
  diagnose({ repo: "acme/gear-pump", title: "Backwards", body: "", ...issue }, knowledgeOf(files), { askWithoutPack });

test.each([
  [bugReport(), "bug"],
  ["### Your wish\n\nA second pump.", "feature"],
  [FLAKE_BODY, "other"],
])("the template says what a report is: %#", (body, type) => {
  expect(look({ body }).type).toBe(type);
});

test("lines that the reporter left as they were are not the reporter's words", () => {
  const linesOf = (body: string) =>
    reportOf({ title: "", body }, knowledgeOf(TEMPLATES)).posts[0]?.lines.map(({ text }) => text);
  const lines = linesOf(bugReport().replace("[ ]", "[X]"))?.join("\n");
  expect(lines).toContain("turns backwards");
  expect(lines).not.toMatch(/install failed|Debian|searched/);
  expect(linesOf("Say here whether the install failed or the pump is stuck. It is stuck.")).toHaveLength(1);
});

describe("the project's version", () => {
  test.each(["2.4.1", "`v2.4.1`", "\n  2.4.1", "v2.4.1 (from the chart)"])("is read from %j", (typed) => {
    const body = bugReport(typed).replace("kubectl version`):", "kubectl version`): 1.31.2");
    expect(look({ body }).versions).toMatchObject({
      "gear-pump": { label: "Gear-Pump", version: "2.4.1" },
      kubernetes: { version: "1.31.2" },
    });
    expect(look({ body }, {}).versions["gear-pump"]).toBeUndefined();
  });

  test("is read below a form's question", () => {
    const label = "Which version of the app are you running?";
    const form = `name: Bug\nbody: [{ type: input, attributes: { label: "${label}", placeholder: gearctl --version } }]`;
    const files = { ".github/issue_template/bug.yml": form };
    expect(look({ body: `### ${label}\n\n3.1.0` }, files).versions["gear-pump"]?.version).toBe("3.1.0");
    expect(look({ body: `### ${label}\n\n_No response_` }, files).missing).toMatchObject([
      { command: "gearctl --version" },
    ]);
  });

  test.each([
    ["acme/widget", ["Node version", "Widget version", "Version"], "Widget version"],
    ["acme/node-widget", ["Node version", "Version of Widget"], "Version of Widget"],
    ["acme/terraform-provider-gears", ["Terraform version", "Provider version"], "Provider version"],
    ["acme/server", ["Go version", "Ledgerd version"], "Ledgerd version"],
    ["acme/widget", ["Python version", "Version"], "Version"],
    ["acme/widget", ["Python version", "Redis version"], undefined],
  ])("in %s, of %j, is %s", (repo, labels, expected) => {
    const fields = labels.map((label) => ({ label, command: undefined, form: "Report a bug in Ledgerd" }));
    expect(projectFieldOf(fields, repo)?.label).toBe(expected);
  });

  test("is not the browser's", () => {
    const body = "**Desktop:**\n - Browser [e.g. firefox]\n - Version [e.g. 22]";
    const { ownTemplates } = knowledgeOf({ ".github/ISSUE_TEMPLATE/bug.md": `---\nname: Bug\n---\n${body}` });
    expect(ownTemplates).toMatchObject({ versionFields: [], forms: [{ fields: ["Desktop", "Browser", "Version"] }] });
  });
});

describe("questions", () => {
  test("ask for the version with the template's command, once the setting is on", () => {
    expect(look({ body: bugReport() }).missing).toEqual([
      { id: "project-version", what: "The version of Gear-Pump that you run", command: "gearctl version --short" },
    ]);
    expect(look({ body: bugReport() }, TEMPLATES, false).missing).toEqual([]);
  });

  test.each([
    ["a version", { body: bugReport("2.4.1") }],
    ["any other answer", { body: bugReport("latest") }],
    ["a number in the text", { body: bugReport("", "Seen since v2.4.") }],
    ["an analysis", { body: bugReport("", "The root cause is in pkg/pump/turn.go.") }],
    ["a fault in the docs", { title: "Dead link in the docs", body: bugReport() }],
    ["the flake template", { body: FLAKE_BODY, labels: ["kind/bug"] }],
    ["a flake's label", { body: bugReport(), labels: ["kind/bug", "kind/flake"] }],
    ["a flake's title", { title: "[Flaky] pump turns", body: bugReport() }],
    ["the cleanup template", { body: "**What to tidy**: the pump\n\n**Why**: it fails", labels: ["kind/bug"] }],
  ])("are not put to a report with %s", (_, issue) => {
    expect(look(issue).missing).toEqual([]);
  });

  test("of a pack are not put to a flake's ticket either", () => {
    const issue = { repo: "kubernetes-sigs/kubespray", title: "It is broken", labels: ["kind/bug"] };
    expect(look({ ...issue, body: "It stops." }).missing.map(({ id }) => id)).toContain("kubespray-version");
    expect(look({ ...issue, body: FLAKE_BODY }).missing).toEqual([]);
  });
});

test.each([
  "name: [",
  "name: Bug\nbody: 7",
  "name: Bug\nbody: &a [*a]",
  `---\nname: Bug\n---\n${"<!-- ``` **(".repeat(5000)}`,
  `name: Bug\n# ${"x".repeat(300_000)}`,
])("a broken template changes nothing for the others: %#", (text) => {
  const files = { ...TEMPLATES, ".github/ISSUE_TEMPLATE/a.yml": text, ".github/ISSUE_TEMPLATE/a.md": text };
  expect(look({ body: bugReport() }, files).missing).toHaveLength(1);
});
