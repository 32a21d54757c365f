// Related issues in the store as the history grows tenfold, and a whole backtest. DATABASE_URL selects PostgreSQL.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { pino } from "pino";
import { bundledKnowledge } from "../dist/adapters/files/knowledge.js";
import { reclaimSpace } from "../dist/adapters/store/embedded/vacuum.js";
import { completeHistory } from "../dist/adapters/store/history/complete.js";
import { beginHistory, indexIssues, recordScore } from "../dist/adapters/store/history/write.js";
import { forgetInstallation } from "../dist/adapters/store/installations.js";
import { rememberRepository } from "../dist/adapters/store/repositories.js";
import { openStore } from "../dist/adapters/store/store.js";
import { archivedSchema } from "../dist/history/archive.js";
import { worthListing } from "../dist/history/listing.js";
import { pastIssueOf } from "../dist/history/past-issue.js";
import { BAR_SAMPLE } from "../dist/history/related.js";
import { termsOf } from "../dist/history/terms.js";
import { storedHistory } from "../dist/service/history.js";
import { keepMemorySmall } from "../dist/service/memory.js";
import { printTable } from "./table.js";
import { syntheticTracker } from "./tracker.js";

const [SMALL, LARGE, QUERIES, BACKTEST] = [2000, 20_000, 200, 2500];
const BATCH = 2000;
const INSTALLATION = 2 ** 40;
const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));

// As in the service, where it costs some speed.
keepMemorySmall();

const folder = mkdtempSync(join(tmpdir(), "dejabug-bench-"));
const tracker = syntheticTracker(LARGE + QUERIES);
const indexed = tracker.slice(0, LARGE).map((issue) => ({
  issue: pastIssueOf(archivedSchema.parse(issue), "acme/widget"),
  revision: "",
  ...termsOf(issue, bundledKnowledge()),
}));
const location = { dataDir: join(folder, "data"), databaseUrl: process.env.DATABASE_URL };
const store = await openStore(location, pino({ level: "silent" }));

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function quantile(times: number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.floor(share * times.length)] ?? 0;
}

async function fill(size: number) {
  const id = INSTALLATION + size;
  const ref = { owner: "acme", repo: `widget-${size}` };
  await rememberRepository(store.db, { installation: INSTALLATION, repository: { id, ...ref } });
  await beginHistory(store.db, id);
  for (let at = 0; at < size; at += BATCH) await indexIssues(store.db, id, indexed.slice(at, at + BATCH));
  for (let number = size - BAR_SAMPLE; number < size; number++) await recordScore(store.db, id, number + 1, 0.1);
  await completeHistory(store.db, id);
  return { size, id, queries: [] as number[], scans: [] as number[], additions: [] as number[] };
}

/** The baseline: the same terms, compared with every issue's, all in memory. */
function scan(terms: Map<number, number>, size: number): number {
  const product = (other: Map<number, number>) => {
    let sum = 0;
    for (const [term, weight] of terms) sum += weight * (other.get(term) ?? 0);
    return sum;
  };
  return Math.max(...indexed.slice(0, size).map((other) => product(other.terms)));
}

try {
  const histories = [await fill(SMALL), await fill(LARGE)];
  if (!location.databaseUrl) await reclaimSpace(store.db);
  // The sizes take turns, so that a busy machine slows both alike.
  for (const [index, issue] of tracker.slice(LARGE).entries()) {
    const read = termsOf(issue, bundledKnowledge());
    const past = pastIssueOf(archivedSchema.parse(issue), "acme/widget");
    for (const { size, id, queries, scans, additions } of histories) {
      const { similarTo } = storedHistory(store.db, id, async (issue) => termsOf(issue, bundledKnowledge()));
      queries.push(
        await timed(() =>
          similarTo(past, issue).then((similar) => worthListing({ title: issue.title, text: issue.body }, similar)),
        ),
      );
      if (index % 10 !== 0) continue;
      scans.push(await timed(() => scan(read.terms, size)));
      additions.push(await timed(() => indexIssues(store.db, id, [{ issue: past, revision: "", ...read }])));
    }
  }
  const smallest = quantile(histories[0]?.queries ?? [], 0.5);
  printTable(
    `Related issues, ${location.databaseUrl ? "PostgreSQL" : "embedded database"} (target: 50 ms at 20,000, growth at most 3)`,
    histories.map(({ size, queries, scans, additions }) => ({
      issues: size,
      "query p50, ms": quantile(queries, 0.5).toFixed(1),
      "query p95, ms": quantile(queries, 0.95).toFixed(1),
      growth: (quantile(queries, 0.5) / smallest).toFixed(2),
      "baseline: full scan in memory, ms": quantile(scans, 0.5).toFixed(1),
      "adding one more, ms": quantile(additions, 0.5).toFixed(1),
    })),
  );

  const file = join(folder, "issues.jsonl");
  writeFileSync(
    file,
    tracker
      .slice(0, BACKTEST)
      .map((issue) => JSON.stringify(issue))
      .join("\n"),
  );
  const seconds = async (...args: string[]) => {
    const run = () =>
      execFileSync(process.execPath, [MAIN, ...args, "--repo", "kubernetes-sigs/kubespray"], { stdio: "ignore" });
    return ((await timed(run)) / 1000).toFixed(1);
  };
  printTable("Backtest (target: 30 s)", [
    {
      issues: BACKTEST,
      "backtest --html, s": await seconds("backtest", file, "--html", join(folder, "report.html")),
      "baseline: diagnose --jsonl, s": await seconds("diagnose", "--jsonl", file),
    },
  ]);
} finally {
  await forgetInstallation(store, INSTALLATION);
  await store.close();
  rmSync(folder, { recursive: true });
}
