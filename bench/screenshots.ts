// Renders a sample of the bundled examples as a terminal, and diagnoses the picture alone. FONT names another installed font.
import { recognise, startReader } from "../src/adapters/attachments/screenshot.js";
import { bundledKnowledge } from "../src/adapters/files/knowledge.js";
import type { Entry } from "../src/knowledge/entry.js";
import { homeOf } from "../src/matchers/check/examples.js";
import { diagnose } from "../src/matchers/diagnose.js";
import type { IssueText } from "../src/report/types.js";
import { screenshot } from "../test/support/terminal.js";
import { printTable } from "./table.js";

/** Reading all of them would take a quarter of an hour. */
const EVERY = 5;

const knowledge = bundledKnowledge();
const sample = knowledge.entries
  .flatMap((entry) => entry.examples.map((example) => ({ entry, ...example })))
  .filter((_, index) => index % EVERY === 0);
const reader = await startReader();
const rows = [await measure("light"), await measure("dark")];
await reader.terminate();
printTable(`One in ${EVERY} of the bundled examples, as screenshots`, rows);

async function measure(theme: "light" | "dark") {
  const results = [];
  for (const { entry, title, text, expect } of sample) {
    const picture = await screenshot(text, theme, { font: process.env.FONT });
    const files = [{ name: "image", text: await recognise(reader, picture), screenshot: true }];
    const typed = tryOn(entry, { title, body: text });
    const versions = Object.values(typed.versions).map(({ label, raw }) => `${label} version: ${raw}`);
    const result = {
      matches: expect !== "none",
      printed: typed.finding?.evidence.every(({ from }) => from === "log"),
      found: Boolean(tryOn(entry, { files }).finding),
      foundWithVersions: Boolean(tryOn(entry, { body: versions.join("\n"), files }).finding),
    };
    if (result.found ? !result.matches : result.printed)
      console.error(`${theme}: ${result.found ? "claimed" : "missed"} ${entry.id}`);
    results.push(result);
  }
  const matching = results.filter(({ matches }) => matches);
  const lookAlikes = results.filter(({ matches }) => !matches);
  return {
    theme,
    "matching examples found": share(matching.map(({ found }) => found)),
    "of those that rest on logs alone": share(matching.filter(({ printed }) => printed).map(({ found }) => found)),
    "look-alikes claimed": share(lookAlikes.map(({ found }) => found)),
    "with their versions typed too": share(lookAlikes.map(({ foundWithVersions }) => foundWithVersions)),
  };
}

function tryOn(entry: Entry, { title = "", body = "", files }: Partial<IssueText>) {
  const { findings, versions } = diagnose({ title, body, files }, knowledge, { packs: [homeOf(entry, knowledge)] });
  return { finding: findings.find((finding) => finding.entry === entry), versions };
}

function share(outcomes: boolean[]): string {
  const count = outcomes.filter(Boolean).length;
  return `${count} of ${outcomes.length} (${((100 * count) / outcomes.length).toFixed(1)}%)`;
}
