import { expect, test } from "vitest";
import { stringify } from "yaml";
import { knowledgeOf, parseFolder } from "../../src/knowledge/knowledge.js";
import { DRAFT_HEADER } from "../../src/matchers/check/generic.js";
import { checkLayer } from "../../src/matchers/check/index.js";

function verdict(condition: object, pack: string | null, header = "") {
  const text = header + stringify({ title: "-", kind: "bug", likely: [condition], cause: "-", fix: "-" });
  const files = [{ path: "entry.yml", text }];
  const { layer } = parseFolder(files, pack);
  const checked = Object.entries(checkLayer(layer, files, knowledgeOf(layer)));
  return checked.filter(([, found]) => found.some(({ message }) => /too generic/.test(message))).map(([kind]) => kind);
}

test.each([
  "runtime error: integer divide by zero",
  "error converting YAML to JSON: <*> mapping values are not allowed in this context",
  "no matches for kind <*> in version",
])("%j is refused in a bundled entry and a draft, and warned of in any other", (log) => {
  expect(verdict({ log }, "widget")).toEqual(["problems"]);
  expect(verdict({ log }, null, `# ${DRAFT_HEADER}\n`)).toEqual(["problems"]);
  expect(verdict({ log }, null)).toEqual(["warnings"]);
  expect(verdict({ all: [{ log }, { log: "(*Compactor).segmentsPerShard" }] }, "widget")).toEqual([]);
});
