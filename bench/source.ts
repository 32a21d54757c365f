// An origin and a whole trace in a seeded repository, and in one with ten times the history, beside plain git.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { offlineRepository } from "../dist/adapters/files/repository.js";
import { Clone } from "../dist/adapters/git/clone.js";
import { origin } from "../dist/advice/origin/advisor.js";
import { trace } from "../dist/workflows/trace/trace.js";
import { FAULT, writeHistory } from "./repository.js";
import { printTable } from "./table.js";

const SIZES = [10_000, 100_000];
const RUNS = 5;

/** The first run, which fills the caches, and the median of those after it. */
async function timed(work: () => unknown): Promise<{ first: number; warm: number }> {
  const times: number[] = [];
  for (let run = 0; run <= RUNS; run++) {
    const start = performance.now();
    await work();
    times.push(Math.round(performance.now() - start));
  }
  const [first = 0, ...later] = times;
  return { first, warm: later.sort((a, b) => a - b)[Math.floor(RUNS / 2)] ?? 0 };
}

async function measure(commits: number, dir: string) {
  const { version, createdAt, fix } = writeHistory(dir, commits);
  const clone = await Clone.open(dir);
  const repository = { ...offlineRepository(), git: async () => clone };
  const text = {
    repo: "acme/widget",
    title: FAULT.title,
    body: `Widget version: ${version}\n\n\`\`\`\nError: ${FAULT.message}\n\`\`\``,
  };
  const diagnosis = await repository.diagnose({ issue: text });
  const git = (...args: string[]) => execFileSync("git", ["-C", dir, ...args]);

  return {
    origin: await timed(async () => {
      const found = await origin.gather({ text, diagnosis, issue: undefined }, repository);
      if (found === "unavailable" || found[0]?.path !== FAULT.path) throw new Error("the origin is wrong");
    }),
    "whole trace": await timed(async () => {
      const found = await trace(text, repository, { createdAt });
      if (!found?.changes.some(({ pull }) => pull === fix)) throw new Error("the fix is not among the changes");
    }),
    "git grep + git log -S": await timed(() => {
      git("grep", "-n", "-F", FAULT.message, `v${version}`);
      git("log", "--oneline", `-S${FAULT.message}`, `v${version}..main`);
    }),
  };
}

const folder = mkdtempSync(join(tmpdir(), "dejabug-bench-"));
try {
  const results: Record<string, { first: number; warm: number }>[] = [];
  for (const commits of SIZES) results.push(await measure(commits, join(folder, String(commits))));
  const [small = {}, large = {}] = results;
  printTable(
    "Origin and trace, in ms, for a report that is a tenth of the history behind",
    Object.entries(small).map(([work, { first, warm }]) => ({
      work,
      "10,000 commits, first": first,
      "10,000, warm": warm,
      "100,000, first": large[work]?.first ?? 0,
      "100,000, warm": large[work]?.warm ?? 0,
      growth: `${((large[work]?.warm ?? 0) / warm).toFixed(1)}x`,
    })),
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
