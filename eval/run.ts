// Scores the built command line on the labelled reports in cases/.
import { parseArgs } from "node:util";
import { printTable } from "../bench/table.js";
import { messageOf } from "../dist/common/errors.js";
import { type Answered, answerAll } from "./answers.js";
import { readCases } from "./cases.js";
import { MEASURES, type Measure } from "./measures.js";

const percent = (share: number) => `${Math.round(share * 100)}%`;

function score(measure: Measure, answers: Answered[]) {
  const outcomes = answers.flatMap(measure.outcomes);
  const count = outcomes.filter(Boolean).length;
  // Without outcomes this is NaN, which meets no limit.
  const share = count / outcomes.length;
  const hasFloor = "atLeast" in measure;
  return {
    name: measure.name,
    met: hasFloor ? share >= measure.atLeast : share <= measure.atMost,
    misses: answers.filter((answered) => measure.outcomes(answered).includes(!hasFloor)),
    row: {
      measure: measure.name,
      share: outcomes.length > 0 ? percent(share) : "none",
      count: `${count} of ${outcomes.length} ${measure.of}`,
      limit: hasFloor ? `at least ${percent(measure.atLeast)}` : `at most ${percent(measure.atMost)}`,
    },
  };
}

function describe({ file, title, entries, findings, questions }: Answered): string {
  const got = [
    ...findings.map(({ id, confidence }) => `${id} (${confidence})`),
    ...questions.map((id) => `asks for ${id}`),
  ];
  return `- ${file}: ${title}\n  fits: ${entries.join(", ") || "no entry"}\n  got:  ${got.join(", ") || "nothing"}`;
}

function run(): number {
  const { verbose } = parseArgs({ options: { verbose: { type: "boolean" } } }).values;
  const answers = answerAll(readCases());
  const scores = MEASURES.map((measure) => score(measure, answers));
  for (const { name, misses } of verbose ? scores : []) {
    if (misses.length > 0) console.log(`\n## Misses: ${name}\n\n${misses.map(describe).join("\n")}`);
  }
  printTable(
    `${answers.length} model-written, model-labelled reports`,
    scores.map(({ row }) => row),
  );
  const failed = scores.filter(({ met }) => !met).map(({ name }) => name);
  if (failed.length === 0) return 0;
  console.error(`\nPast the limit: ${failed.join(", ")}. "npm run eval -- --verbose" lists the misses.`);
  return 1;
}

try {
  process.exitCode = run();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}
