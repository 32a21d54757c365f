import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { bundledKnowledge } from "../../src/adapters/files/knowledge.js";
import { historyFor } from "../../src/adapters/store/history/read.js";
import { repositoryState } from "../../src/adapters/store/repositories.js";
import { rank } from "../../src/history/related.js";
import { termsOf } from "../../src/history/terms.js";
import { readMarker } from "../../src/triage/thread/marker.js";
import { folderWith } from "../support/cli.js";
import { fenced, report, SPOOL } from "../triage/fixtures.js";
import { BOT } from "../triage/memory-github.js";
import { REPO, World } from "../triage/world.js";

// v1/ holds what format version 1 (commit f0bb004) wrote or accepted. Every release must read it, so it never changes.
const read = (path: string) => readFileSync(join(import.meta.dirname, "v1", path));
const COMMENTS = parse(String(read("comments.yml")));

function worldWithStoredFiles(): World {
  const world = new World();
  const entries = readdirSync(join(import.meta.dirname, "v1/github/dejabug")).map((name) => `dejabug/${name}`);
  world.files = Object.fromEntries(
    ["dejabug.yml", ...entries].map((path) => [`.github/${path}`, String(read(`github/${path}`))]),
  );
  return world;
}

test("the data folder opens with its cursors, its index and its jobs", async () => {
  const dataDir = folderWith({});
  execFileSync("tar", ["-x", "-C", dataDir], { input: brotliDecompressSync(read("data.tar.br")) });
  // The embedded database starts a thread from a built file.
  const { openStore } = await import("../../dist/adapters/store/store.js");
  const { db, queue, close } = await openStore({ dataDir }, pino({ level: "silent" }));
  onTestFinished(close);
  const target = { installation: 7, repository: { id: 70, ...REPO } };

  expect(await repositoryState(db, target)).toMatchObject({
    installed_at: new Date("2026-12-01"),
    caught_up_to: new Date("2026-12-20"),
  });
  const text = { title: "Flange comes off", body: fenced("error: flange torque check failed on the spindle") };
  const query = { ...text, number: 9, createdAt: Date.parse("2026-12-21"), ...termsOf(text, bundledKnowledge()) };
  expect((await rank(query, await historyFor(db, 70, 9)))[0].issue).toMatchObject({
    number: 1,
    title: "The flange comes off during calibration",
    outcome: { state: "fixed", by: "https://github.com/acme/widget/pull/4" },
  });
  expect(await queue.take("issues", { count: 5, perInstallation: 5, except: [] })).toMatchObject([
    { kind: "issue", target: { ...target, number: 5 }, delivery: { id: "delivery-1" } },
  ]);
  expect(await queue.deadLetters()).toMatchObject([{ job: { kind: "sweep", target }, error: "GitHub answered 502" }]);
});

test.each([
  ["diagnosis", { kind: "diagnosis", findings: [{ id: "spool-lock", confidence: "likely" }], label: "known-cause" }],
  ["asked", { kind: "diagnosis", asked: { ids: ["widget-version", "widget-log"], settled: true }, announce: true }],
  ["related", { related: [{ number: 7, outcome: { state: "fixed" }, strong: true }, { number: 5 }, { number: 3 }] }],
  ["withdrawn", { kind: "reply", to: 4, withdrawn: ["spool-lock"] }],
  ["pinned", { kind: "reply", pinned: "quota-full" }],
  ["off", { kind: "reply", to: 1, off: true }],
  ["limit", { kind: "limit", scope: "issue" }],
  ["pointer", { kind: "pointer" }],
  ["warning", { kind: "warning", policy: "triage/needs-information", label: "lifecycle/stale", days: 14 }],
  ["closing", { kind: "closing", after: 1 }],
])("the marker of the comment %s is read", (name, marker) => {
  expect(readMarker(COMMENTS[name])).toMatchObject(marker);
});

test("a stored diagnosis comment is kept up to date, and not posted again", async () => {
  const world = worldWithStoredFiles();
  const issue = world.open(report(SPOOL, "2.0.1"));
  const { id } = issue.comment(COMMENTS.diagnosis, BOT);
  await world.look(issue);
  expect(issue.comments).toMatchObject([{ id, body: expect.stringContaining("You run Widget **2.0.1**") }]);
});

test("the settings and the entries keep their meaning", async () => {
  const world = worldWithStoredFiles();
  const { settings, broken, skipped } = await world.configs.get(REPO, world.context);
  expect([...broken, ...skipped]).toEqual([]);
  expect(settings).toMatchObject({
    maintainers: ["friend"],
    "stale-per-sweep": 10,
    stale: [{ "days-before-stale": 14 }],
  });

  const lease = fenced("error: lease 4 expired before it was granted");
  expect((await world.answered(report(lease))).said()[0]).toMatch(/Possible cause: A lease is lost.*2\.2\.0/s);
  expect((await world.answered(report(SPOOL))).labels).toContain("cause/known");
  expect((await world.answered(report(fenced("compaction holds the job queue")))).said()).toEqual([]);
  expect((await world.answered("It stopped.")).said()[0]).toMatch(/widget version.*widget logs/s);
});
