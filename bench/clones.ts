// What a clone adds to the App's time to a first comment, and to its memory.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { mergeFix } from "../test/history/fixtures.js";
import { type App, prepareApp } from "../test/support/app.js";
import { isNewComment } from "../test/support/gateway.js";
import { serveGit } from "../test/support/git-server.js";
import { until } from "../test/support/wait.js";
import { percentile } from "./service/subjects.js";
import { printTable } from "./table.js";

const REPO = "acme/widget";
const COMMITS = 10_000;
const FILES = 500;
const PER_RELEASE = 500;
const PARTS = ["ledger", "journal", "snapshot", "manifest", "catalog", "bitmap", "cursor", "lease", "quorum"];

const messageOf = (part: string) => `${part} checkpoint overlaps its ${part}Successor and cannot be trimmed`;
const reportOf = (part: string) => ({
  title: `The ${part} checkpoint is never trimmed`,
  body: `Widget version: 1.18.0\n\nEach ${part} grows.\n\n\`\`\`\nerror: ${messageOf(part)}\n\`\`\``,
});

/** A release every 500 commits. Each part's fix is pull request 2, 4, 6 and so on, and is backported for 1.18.1. */
function buildRepository(dir: string): void {
  const data = (text: string) => `data ${text.length}\n${text}\n`;
  const commit = (ref: string, mark: number, message: string, path: string, text: string, from = "") =>
    `commit refs/${ref}\nmark :${mark}\ncommitter Ada <ada@example.com> ${1.6e9 + mark * 3600} +0000\n${data(message)}${from}M 100644 inline ${path}\n${data(text)}`;
  const code = (part: string, check: string) =>
    `package ${part}\n\nfunc trim() error {\n\t${check}\n\treturn errors.New("${messageOf(part)}")\n}\n`;
  const fixOf = (part: string) =>
    [`pkg/${part}/trim.go`, code(part, `dropOverlap(${part}, successor.offset)`)] as const;

  const stream: string[] = [];
  for (let at = 1; at <= COMMITS; at++) {
    const [added, index] = [PARTS[at - 1], at - (COMMITS - 100)];
    const lines = Array.from({ length: 100 }, (_, line) => `\tstep${line}(${line === at % 100 ? at : line})\n`);
    const message = `Change step ${at % 100} of worker ${at % FILES} (#${100 + at})\n\n${"It explains why. ".repeat(12)}`;
    if (added)
      stream.push(commit("heads/main", at, `Add the ${added}`, `pkg/${added}/trim.go`, code(added, "merge()")));
    else if (PARTS[index]) {
      stream.push(commit("heads/main", at, `Trim the ${PARTS[index]} (#${2 * index + 2})`, ...fixOf(PARTS[index])));
    } else stream.push(commit("heads/main", at, message, `pkg/worker${at % FILES}/run.go`, lines.join("")));
    if (at % PER_RELEASE === 0) stream.push(`reset refs/tags/v1.${at / PER_RELEASE - 1}.0\nfrom :${at}\n\n`);
  }
  for (const [index, part] of PARTS.entries()) {
    const from = index === 0 ? `from :${COMMITS - PER_RELEASE}\n` : "";
    stream.push(commit("heads/release-1.18", COMMITS + 1 + index, `Backport ${index}`, ...fixOf(part), from));
  }
  stream.push(`reset refs/tags/v1.18.1\nfrom :${COMMITS + PARTS.length}\n\n`);
  execFileSync("git", ["init", "--quiet", "--bare", "--initial-branch=main", dir]);
  execFileSync("git", ["-C", dir, "fast-import", "--quiet"], { input: stream.join("") });
}

async function withFixedIssues(app: App): Promise<void> {
  for (const part of PARTS) {
    const issue = await app.github.openIssue({ ...reportOf(part), by: "bystander" });
    await issue.comment(`Fixed by #${await mergeFix(app.github, REPO)}.`, "maintainer");
    await issue.edit({ state: "closed" }, "maintainer");
  }
  await app.start();
  await app.settled();
}

async function timeToComment(app: App, part: string, expected: RegExp): Promise<number> {
  const opened = Date.now();
  await app.github.openIssue(reportOf(part));
  const { at, body } = await until("it comments", () =>
    app.github.calls.find((call) => call.at >= opened && isNewComment(call)),
  );
  if (!expected.test(body)) throw new Error(`the comment lacks ${expected}: ${body}`);
  await app.settled();
  return at - opened;
}

const dir = mkdtempSync(join(tmpdir(), "dejabug-bench-"));
buildRepository(dir);
const apps = await Promise.all([{ MAX_ALL_CLONES_MB: "0" }, {}].map((env) => prepareApp({ repos: [REPO], env })));
const git = await serveGit(apps[1].github, { [REPO]: dir });
try {
  for (const app of apps) await withFixedIssues(app);
  await until("it is cloned", () => apps[1].service().output().includes("fetched a clone"));
  await sleep(2000);
  await apps[1].settled();

  // In turns, so that both meet the same load on the machine.
  const times: number[][] = [[], []];
  for (const part of PARTS) {
    times[0].push(await timeToComment(apps[0], part, /fixed by/));
    times[1].push(await timeToComment(apps[1], part, /trim\.go.*same error; fixed in 1\.18\.1 and 1\.19\.0/));
  }
  await sleep(10_000);
  const rows = apps.map(async (app, index) => ({
    "": index === 0 ? "without a clone" : "with a clone",
    "first report, ms": times[index][0],
    "later ones, median ms": percentile(times[index].slice(1), 0.5),
    "their slowest ms": percentile(times[index].slice(1), 1),
    "resident MB afterwards": Math.round((await app.service().metric("process_resident_memory_bytes")) / 2 ** 20),
  }));
  printTable(
    "From opening an issue to a comment with its origin and a fix's releases, on 10,000 commits",
    await Promise.all(rows),
  );
} finally {
  await Promise.all([git.close(), ...apps.map((app) => app.close())]);
  rmSync(dir, { recursive: true, force: true });
}
