import { burst, GITHUB_MS, PER_SECOND } from "./service/burst.js";
import { heavy } from "./service/heavy.js";
import { idle } from "./service/idle.js";
import { indexingCost, listTracker } from "./service/indexing.js";
import { soak } from "./service/soak.js";
import { BASELINE, STORES, type Subject, withSubject } from "./service/subjects.js";
import { printTable } from "./table.js";

async function rowsOf<T>(names: string[], measure: (subject: Subject) => Promise<T>, env = {}) {
  const rows: ({ "": string } & T)[] = [];
  for (const name of names) rows.push({ "": name, ...(await withSubject(name, env, measure)) });
  return rows;
}

const PARTS: Record<string, (size?: number) => Promise<void>> = {
  async burst(size = 3000) {
    const rows = await rowsOf([...STORES, BASELINE], (subject) => burst(subject, size));
    const baseline = rows.at(-1)["queue empty after s"];
    printTable(
      `${size} deliveries at ${PER_SECOND} a second, with GitHub answering in ${GITHUB_MS} ms (targets: a p99 of 250 ms, and 2.5 times the baseline)`,
      rows.map((row) => ({ ...row, "times the baseline": (row["queue empty after s"] / baseline).toFixed(2) })),
    );
  },
  async indexing(size = 20_000) {
    let bytes = 0;
    const cost = await withSubject(
      "embedded",
      {},
      (subject) => indexingCost(subject, size),
      (app) => {
        bytes = listTracker(app, size);
      },
    );
    printTable(`Indexing ${size} issues, for each (targets at 20,000: 8 ms and 8 KB)`, [
      { "": "embedded", ...cost, "baseline: the issue as JSON, KB": (bytes / 1024 / size).toFixed(1) },
    ]);
  },
  async heavy() {
    printTable(
      "Acknowledging 50 deliveries a second while 20 reports of 250 KB are parsed",
      await rowsOf(STORES, heavy),
    );
  },
  async idle() {
    const rows = await rowsOf([...STORES, BASELINE], idle, { WRITE_INTERVAL_MS: undefined });
    printTable("From webhook to comment on an idle service", rows);
  },
  async soak(size = 20_000) {
    const rows = await rowsOf(STORES, (subject) => soak(subject, size));
    const folder = { "": "embedded, data folder", ...rows[0].folder };
    printTable(`Over ${size} events, in MB (targets: 450 resident embedded, 200 on PostgreSQL)`, [
      ...rows.map((row) => ({ "": `${row[""]}, resident`, ...row.memory })),
      folder,
    ]);
  },
};

if (STORES.length === 1) console.error("Set POSTGRES_BIN to the folder with initdb to measure on PostgreSQL too.");
const chosen = process.argv.slice(2).filter((name) => name in PARTS);
const size = process.argv.slice(2).map(Number).find(Number.isInteger);
for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) await PARTS[name](size);
