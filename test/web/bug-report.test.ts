import { expect, test } from "vitest";
import { bundledKnowledge } from "../../src/adapters/files/knowledge.js";
import { parseIssueForms } from "../../src/knowledge/issue-forms.js";
import { bugReportOf } from "../../src/web/answer/bug-report.js";
import { excerptOf } from "../../src/web/answer/excerpt.js";

const VERSIONS = [
  { label: "Widget", names: ["widget"], isProject: true, value: "1.2.0" },
  { label: "Python", names: ["python"], isProject: false, value: "3.12" },
];

function link(files: Record<string, string>, text = "it broke") {
  const [bugForm] = parseIssueForms(Object.entries(files).map(([path, text]) => ({ path, text })));
  const report = bugReportOf({ repo: "a/b", url: "https://github.com/a/b", bugForm }, VERSIONS, { title: "", text });
  return { ...report, query: Object.fromEntries(new URL(report.url).searchParams) };
}
const form = (...fields: object[]) => ({ "bug.yml": JSON.stringify({ name: "Bug", body: fields }) });
const area = (id: string | undefined, attributes: object) => ({ type: "textarea", id, attributes });

test("without a form, the body has the versions and the excerpt", () => {
  expect(link({}).query).toEqual({ body: "Widget version: 1.2.0\nPython version: 3.12\n\n```\nit broke\n```" });
});

test("a form's fields are filled by their labels, and sample versions are replaced", () => {
  const files = form(
    area("py", { label: "Version of Python" }),
    area("setup", { label: "Setup", value: "__Chart Version:__ v0.0.0\n__Kernel version:__" }),
    area("what", { label: "What happened?" }),
    area("out", { label: "Output", render: "shell" }),
  );
  expect(link(files).query).toEqual({
    template: "bug.yml",
    py: "3.12",
    setup: "__Chart Version:__ 1.2.0\n__Kernel version:__",
    out: "it broke",
  });
});

test("a Markdown template keeps its text", () => {
  const body = "<!--\n# No logs here\n-->\n**What happened**:\n**Setup**:\n- Widget version (use `widget -v`):";
  expect(link({ "bug.md": `---\nname: Bug\n---\n${body}` }).query.body).toBe(
    "<!--\n# No logs here\n-->\n**What happened**:\n\nPython version: 3.12\n\n```\nit broke\n```\n\n**Setup**:\n- Widget version (use `widget -v`): 1.2.0",
  );
});

test("what a field without an id would hold is offered for copying, and stays out of the link", () => {
  const { query, filled } = link(form(area(undefined, { label: "Description" })));
  expect(query).toEqual({ template: "bug.yml" });
  expect(filled).toMatchObject([{ key: undefined, value: expect.stringContaining("it broke") }]);
});

test("the link stays short enough for GitHub", () => {
  const { url, query } = link({}, "失敗しました\n".repeat(400));
  expect(url.length).toBeLessThanOrEqual(6000);
  expect(query.body).toContain("失敗しました\n…");
  expect(link({ "bug.md": `---\nname: Bug\n---\n${"word ".repeat(2000)}` }).query).toEqual({ template: "bug.md" });
});

test("a long log's excerpt is its errors, redacted", () => {
  const body = `${"all is well\n".repeat(500)}\nerror: failed to reach the vault: password=hunter2`;
  const error = "error: failed to reach the vault: password=[redacted]";
  expect(excerptOf({ title: "", body }, bundledKnowledge())).toEqual({ title: error, text: error });
});
