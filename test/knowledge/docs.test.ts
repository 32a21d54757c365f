import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { bundledKnowledge } from "../../src/adapters/files/knowledge.js";
import { entrySchema } from "../../src/knowledge/entry.js";
import { withOwnFiles } from "../../src/knowledge/knowledge.js";
import { packSchema } from "../../src/knowledge/pack.js";
import { checkLayer } from "../../src/matchers/check/index.js";
import { diagnose } from "../../src/matchers/diagnose.js";
import { commentOf } from "../support/advice.js";

const page = (name: string) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8");

it.each([
  ["entries", entrySchema],
  ["packs", packSchema],
])("docs/%s.md documents every key", (name, schema) => {
  expect(Object.keys(schema.shape).filter((key) => !page(name).includes(`| \`${key}\` |`))).toEqual([]);
});

it("the worked pack does what the manual says", () => {
  const files = [...page("packs").matchAll(/```yaml\n# (\S+)\n(.*?)```/gs)].map(([, path, text]) => ({ path, text }));
  const { knowledge, problems } = withOwnFiles(bundledKnowledge(), files);
  expect([...problems, ...checkLayer(knowledge.layers[0], files, knowledge).problems]).toEqual([]);

  const report = (log: string) =>
    diagnose({ repo: "acme/db", title: "", body: `### Server version\n\n1.9.0\n\n### Log\n\n${log}` }, knowledge);
  expect(commentOf(report("cannot open segment 7: lock is held by pid 0"))).toMatch(
    /segments\/LOCK.*\*\*2\.4\.1\*\*.*back it up/s,
  );
  expect(report("none").missing.map(({ id }) => id)).toEqual(["server-log"]);
});
