import { expect, test } from "vitest";
import { issueSchema, issueTextOf } from "../../src/cli/issue.js";
import { isIssueJson, parseIssue, parseIssues } from "../../src/cli/issue-json.js";

const [one, two] = ['{"title":"a ] \\" [","body":"x"}', '{"title":"b","body":"y"}'];
const bodies = (text: string) => [...parseIssues(text, "in", issueSchema)].map(({ body }) => body);

test.each([
  `[${one},${two}]`,
  `[${one}][${two}]`,
  `[${one}]\r\n[]\n[\n${two}\n]\n`,
  `[[${one}],[${two}]]`,
  `${one}\n${two}`,
])("the issues in %j are read", (text) => {
  expect(isIssueJson(text, "in")).toBe(true);
  expect(bodies(text)).toEqual(["x", "y"]);
});

test("where one issue is needed, an array of one will do, and any other is named", () => {
  expect(parseIssue(`[${two}]`, "in", issueSchema).title).toBe("b");
  expect(() => parseIssue(`[${one},${two}]`, "in", issueSchema)).toThrow("in: is a JSON array of 2 issues");
  expect(() => parseIssue("[]", "in", issueSchema)).toThrow("in: is a JSON array of 0 issues");
});

test("a broken array is refused, with the item if there is one", () => {
  expect(() => bodies(`[${one}][${two}`)).toThrow("in: not valid JSON");
  expect(() => bodies(`[${one},{"title":5}]`)).toThrow("in, item 2: title");
});

test.each(['[{"level":"error","msg":"a"}]', "[ERROR] it broke", "[all]\nnode1"])("%j is a log", (text) => {
  expect(isIssueJson(text, "in")).toBe(false);
});

test("gh's is_bot counts", () => {
  const author = { login: "app/importer", is_bot: true };
  const issue = issueSchema.parse({ title: "a", author, comments: [{ author, body: "Imported." }] });
  expect(issueTextOf(issue).comments).toEqual([]);
});
