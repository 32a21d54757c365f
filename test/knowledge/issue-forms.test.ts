import { expect, test } from "vitest";
import { isBugForm, parseIssueForms } from "../../src/knowledge/issue-forms.js";

const parse = (files: Record<string, string>) =>
  parseIssueForms(Object.entries(files).map(([name, text]) => ({ path: `.github/ISSUE_TEMPLATE/${name}`, text })));

test("a form gives its fields, without the notes between them", () => {
  const forms = parse({
    "fault.yml": `name: Fault
labels: [bug]
body:
  - { type: markdown, attributes: { value: Thanks! } }
  - { type: input, id: release, attributes: { label: Widget version, placeholder: 1.2 } }
  - { type: textarea, attributes: { label: Logs, render: shell } }`,
  });
  expect(forms).toMatchObject([
    {
      file: "fault.yml",
      labels: ["bug"],
      fields: [
        { type: "input", id: "release", label: "Widget version" },
        { label: "Logs", render: "shell" },
      ],
    },
  ]);
});

test("a Markdown template gives its text", () => {
  expect(
    parse({ "BUG.md": "---\r\nname: Bug\r\ntitle: '[bug] '\r\nlabels: a, b\r\n---\r\n\r\n**Version**:\r\n" }),
  ).toEqual([
    { file: "BUG.md", name: "Bug", about: "", title: "[bug] ", labels: ["a", "b"], fields: [], body: "**Version**:" },
  ]);
});

test("what GitHub wouldn't offer is left out", () => {
  const files = { "config.yml": "blank_issues_enabled: false", "a.yml": "name: [", "b.md": "# Notes", "c.txt": "" };
  expect(parse(files)).toEqual([]);
});

test.each([
  ["bug_report.md", "Report", "", true],
  ["1.md", "Something is wrong", "kind/bug", true],
  ["flake.md", "Unstable test", "kind/flake, kind/bug", false],
  ["docs.md", "Docs bug", "", false],
  ["debugging.md", "Debugger request", "", false],
])("%s, %s, labelled %j, is a bug form: %s", (file, name, labels, expected) => {
  expect(parse({ [file]: `---\nname: ${name}\nlabels: "${labels}"\n---\n` }).map(isBugForm)).toEqual([expected]);
});
