import fc from "fast-check";
import { expect, it } from "vitest";
import { bundledKnowledge } from "../../src/adapters/files/knowledge.js";
import { diagnose } from "../../src/matchers/diagnose.js";
import { commentOf } from "../support/advice.js";
import { AWS, diagnoser, fenced, KUBESPRAY } from "../support/knowledge.js";

const RUNS = { seed: 20260101, numRuns: 300 };

const DEBRIS = [
  ...[
    "```",
    "~~~",
    "\n",
    "\r\n",
    "\n\n",
    "<!--",
    "-->",
    "> ",
    "{",
    "}",
    '"',
    "\\",
    "\\u00",
    ": ",
    "- ",
    "  ",
    "│",
    "\u001b[0m",
  ],
  ...[
    '{"level":"ERROR","commit":',
    "fatal: [a]: FAILED! => ",
    "...ignoring",
    "kind: NodePool",
    "spec:",
    "Chart Version: ",
  ],
  ...[
    "### Version of Kubespray (commit)",
    "v1.",
    "0.37.0",
    "99999.1",
    " to ",
    "-rc.01",
    "f9ebd45",
    "__proto__",
    "constructor",
    "\ud800",
  ],
];

it("no text makes the readers throw", () => {
  const text = fc.array(fc.oneof(fc.constantFrom(...DEBRIS), fc.string({ unit: "binary", maxLength: 6 })), {
    maxLength: 60,
    size: "max",
  });
  fc.assert(
    fc.property(text, text, fc.constantFrom(AWS, KUBESPRAY, "acme/constructor", undefined), (body, comment, repo) => {
      const issue = { repo, title: comment.slice(0, 5).join(""), body: body.join(""), comments: [comment.join("")] };
      expect(commentOf(diagnose(issue, bundledKnowledge())) ?? "").not.toMatch(/^\/|undefined/m);
    }),
    RUNS,
  );
});

it("wrapping, escaping or re-quoting a log changes no finding", () => {
  const run = diagnoser({
    pool: { likely: [{ log: 'draining pool "<*>": lease table is read-only' }] },
    other: { likely: [{ log: "lease table is missing its index" }] },
  });
  const word = fc.stringMatching(/^[a-z]{2,9}$/);
  const log = fc
    .tuple(word, word)
    .map(([name, noise]) => `${noise}, draining pool "${name}": lease table is read-only, ${noise}`);
  const escaping = fc.constantFrom<(text: string) => string>(
    (text) => text,
    (text) => JSON.stringify({ level: "ERROR", error: text }),
    (text) => JSON.stringify({ log: JSON.stringify({ level: "ERROR", error: text }) }),
    (text) => `E0102 03:04:05.000000 1 pool.go:9] "failed" err=${JSON.stringify(text)}`,
    (text) => `fatal: [a]: FAILED! => ${JSON.stringify({ stderr: text })}`,
    (text) => text.replace(/"(\w+)"/, "“$1”"),
    (text) => text.replaceAll('"', "'"),
  );
  const framing = fc.constantFrom<(rows: string[]) => string>(
    (rows) => rows.join("\n"),
    (rows) => fenced(rows.join("\r\n")),
    (rows) => rows.map((row) => `> ${row}`).join("\n"),
    (rows) => rows.map((row) => `│ ${row} │`).join("\n"),
  );
  fc.assert(
    fc.property(log, escaping, framing, fc.integer({ min: 20, max: 160 }), (text, escaped, framed, width) => {
      const rows = escaped(text).match(new RegExp(`.{1,${width}}`, "g")) ?? [];
      expect(run(framed(rows)).findings.map(({ entry, confidence }) => [entry.id, confidence])).toEqual([
        ["pool", "likely"],
      ]);
    }),
    RUNS,
  );
});
