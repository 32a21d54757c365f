// The Action's set-up, by the shell steps of the last commit's action.yml and of the first release's. Needs the npm registry.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exportCommit, runStep, shellSteps } from "../test/support/action-steps.js";
import { printTable } from "./table.js";

const RELEASED = "f0bb004";
const ROUNDS = 3;
/** The full build saves the knowledge as JSON. Without it, the run has to parse the YAML, so that counts as set-up. */
const READ_KNOWLEDGE = {
  run: `node -e 'import("./dist/adapters/files/knowledge.js").then((it) => it.bundledKnowledge())'`,
};

async function setUp(commit: string, temp: string) {
  const folder = join(temp, "action");
  rmSync(folder, { recursive: true, force: true });
  exportCommit(commit, folder);
  writeFileSync(join(temp, "event.json"), JSON.stringify({ action: "opened", issue: {}, sender: {} }));
  const steps = [...shellSteps(folder).slice(0, -1), ...(commit === RELEASED ? [] : [READ_KNOWLEDGE])];
  const start = performance.now();
  for (const step of steps) await runStep(step, folder, temp, { GITHUB_EVENT_NAME: "issues" });
  const seconds = (performance.now() - start) / 1000;
  const { packages } = JSON.parse(readFileSync(join(folder, "node_modules/.package-lock.json"), "utf8"));
  const megabytes = Number.parseInt(
    execFileSync("du", ["-sm", join(folder, "node_modules")], { encoding: "utf8" }),
    10,
  );
  return {
    seconds,
    packages: Object.keys(packages).filter((path) => path.startsWith("node_modules/")).length,
    megabytes,
  };
}

const runs: Record<string, Awaited<ReturnType<typeof setUp>>[]> = { released: [], cold: [], cached: [] };
for (let round = 0; round < ROUNDS; round++) {
  const [before, now] = [0, 1].map(() => mkdtempSync(join(tmpdir(), "dejabug-bench-")));
  try {
    runs.released.push(await setUp(RELEASED, before));
    runs.cold.push(await setUp("HEAD", now));
    runs.cached.push(await setUp("HEAD", now));
  } finally {
    for (const temp of [before, now]) rmSync(temp, { recursive: true, force: true });
  }
}

const median = (name: string) => runs[name].toSorted((a, b) => a.seconds - b.seconds)[Math.floor(ROUNDS / 2)];
const names = { released: `${RELEASED}, cold`, cold: "now, cold", cached: "now, with the cache" };
printTable(
  `The Action's set-up (median of ${ROUNDS}; cold is with an empty npm cache)`,
  Object.entries(names).map(([name, label]) => ({
    "set-up": label,
    seconds: median(name).seconds.toFixed(1),
    share: `${Math.round((100 * median(name).seconds) / median("released").seconds)}%`,
    rounds: runs[name].map(({ seconds }) => seconds.toFixed(1)).join(", "),
    packages: median(name).packages,
    MB: median(name).megabytes,
  })),
);
