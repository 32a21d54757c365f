import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundledKnowledge } from "../dist/adapters/files/knowledge.js";
import { advise } from "../dist/advice/advise.js";
import { commentFor } from "../dist/comment/advice.js";
import { entrySchema } from "../dist/knowledge/entry.js";
import { type Knowledge, knowledgeOf } from "../dist/knowledge/knowledge.js";
import { diagnose } from "../dist/matchers/diagnose.js";
import { DEFAULT_SETTINGS } from "../dist/settings/schema.js";
import { baselineFor, bundledSignatures } from "./baseline.js";
import { HOSTILE, logOf, reportOf, shortLinesOf, signaturesOf } from "./reports.js";
import { printTable } from "./table.js";

const KB = 1024;
const REPO = "aws/karpenter-provider-aws";
const bundled = bundledKnowledge();
const folder = mkdtempSync(join(tmpdir(), "dejabug-bench-"));
const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const ms = (time: number) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

async function answer(body: string, knowledge: Knowledge, repo = REPO): Promise<void> {
  const profile = { settings: DEFAULT_SETTINGS, own: [], knowledge: () => knowledge };
  const repository = { profile, diagnose: async ({ issue, options }) => diagnose(issue, knowledge, options) };
  commentFor(await advise({ repo, title: "The controller restarts", body }, repository));
}

/** The median of `runs`, after as many again to warm up. */
async function median(runs: number, work: (run: number) => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs * 2; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return times.slice(runs).sort((a, b) => a - b)[runs >> 1] ?? 0;
}

async function typical() {
  const reports = Array.from({ length: 400 }, (_, seed) => reportOf(4 * KB, seed));
  const baseline = baselineFor(bundledSignatures(bundled));
  const file = join(folder, "report.md");
  writeFileSync(file, reportOf(4 * KB));
  const start = (...args: string[]) => median(5, () => execFileSync(process.execPath, args));
  return [
    {
      case: `4 KB report, ${bundled.entries.length} entries, warm`,
      dejabug: ms(await median(200, (run) => answer(reports[run] ?? "", bundled))),
      baseline: ms(await median(200, (run) => baseline(reports[run] ?? ""))),
      target: "5 ms",
    },
    {
      case: "cold start (baseline: an empty Node)",
      dejabug: ms(await start(pathOf("../dist/cli/main.js"), "diagnose", file, "--repo", REPO)),
      baseline: ms(await start("-e", "")),
      target: "1 s",
    },
  ];
}

async function manyEntries() {
  const report = reportOf(64 * KB);
  async function timesFor(count: number) {
    const signatures = signaturesOf(count);
    const entries = signatures.map((log, index) => ({
      ...entrySchema.parse({ title: log, kind: "bug", cause: log, fix: log, likely: [{ log }] }),
      id: `synthetic-${index}`,
      pack: "karpenter",
    }));
    const knowledge = knowledgeOf({ packs: bundled.packs, entries });
    const baseline = baselineFor(signatures);
    return { own: await median(40, () => answer(report, knowledge)), plain: await median(3, () => baseline(report)) };
  }
  const [few, many] = [await timesFor(100), await timesFor(10_000)];
  return [
    { case: "64 KB report, 100 entries", dejabug: ms(few.own), baseline: ms(few.plain) },
    {
      case: "64 KB report, 10,000 entries",
      dejabug: `${ms(many.own)}: ${(many.own / few.own).toFixed(1)}x the cost, ${(many.plain / many.own).toFixed(0)}x faster`,
      baseline: ms(many.plain),
      target: "2x the cost, 20x faster",
    },
  ];
}

function largeLogs() {
  const logs = [logOf(KB * KB), logOf(10 * KB * KB), shortLinesOf(10 * KB * KB)];
  const [small, large, short] = logs.map((log) => {
    const file = join(folder, "controller.log");
    writeFileSync(file, log);
    const run = (contender: string): [number, number] =>
      JSON.parse(
        execFileSync(process.execPath, ["--import", "tsx", pathOf("large-log.ts"), file, contender], {
          encoding: "utf8",
        }),
      );
    return { own: run("dejabug"), plain: run("baseline") };
  });
  if (!small || !large || !short) return [];
  const shown = ([time, memory]: [number, number]) => `${ms(time)}, +${Math.max(0, memory).toFixed(0)} MB`;
  return [
    { case: "1 MB log", dejabug: shown(small.own), baseline: shown(small.plain) },
    {
      case: "10 MB log",
      dejabug: `${shown(large.own)}: ${(large.own[0] / small.own[0]).toFixed(1)}x the time`,
      baseline: shown(large.plain),
      target: "3 s, +300 MB, 12x the time",
    },
    { case: "10 MB of very short lines", dejabug: shown(short.own), baseline: shown(short.plain), target: "+300 MB" },
  ];
}

async function hostile() {
  const baseline = baselineFor(bundledSignatures(bundled));
  const times: { name: string; time: number; plain: number }[] = [];
  for (const [name, body] of Object.entries(HOSTILE)) {
    const timeIn = (repo: string) => median(1, () => answer(body, bundled, repo));
    const time = Math.max(await timeIn(REPO), await timeIn("kubernetes-sigs/kubespray"));
    times.push({ name, time, plain: await median(1, () => baseline(body)) });
  }
  return times
    .sort((a, b) => b.time - a.time)
    .slice(0, 3)
    .map(({ name, time, plain }) => ({
      case: `256 KB, among the slowest of ${times.length}: ${name}`,
      dejabug: ms(time),
      baseline: ms(plain),
      target: "1 s",
    }));
}

try {
  printTable("Matching", [...(await typical()), ...(await manyEntries()), ...largeLogs(), ...(await hostile())]);
} finally {
  rmSync(folder, { recursive: true });
}
