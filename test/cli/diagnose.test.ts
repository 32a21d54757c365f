import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished } from "vitest";
import { dejabug, folderWith } from "../support/cli.js";
import { startGitHub } from "../support/github.js";
import { entryFile } from "../support/knowledge.js";
import { AZURE, KNOWN_CAUSE, knownReport } from "../support/reports.js";
import { MAIN } from "../support/service.js";
import { OWN_FILES, QUOTA, report, SPOOL } from "../triage/fixtures.js";

const { title, body } = knownReport();
const issue = JSON.stringify({ repo: AZURE, title, body });
const diagnosed = (input: string | Buffer, ...args: string[]) =>
  JSON.parse(dejabug(["diagnose", "--json", "-", ...args], { input }).stdout);

describe("dejabug diagnose", () => {
  it("prints the public JSON", () => {
    expect(diagnosed(issue)).toMatchObject({
      versions: { karpenter: { version: "0.5.1", raw: "v0.5.1", source: "stated" } },
      findings: [
        {
          id: KNOWN_CAUSE,
          kind: "bug",
          confidence: "likely",
          verdict: "upgrade",
          upgradeTo: "0.5.4",
          evidence: expect.arrayContaining([
            expect.objectContaining({ text: expect.stringContaining("required variables"), in: "body", line: 11 }),
          ]),
          sources: expect.arrayContaining([expect.stringMatching(/^https:/)]),
        },
      ],
      notices: [],
      missing: [],
      comment: expect.stringMatching(/^\*\*Likely cause/),
    });
  });

  it("prints text without Markdown, and colours only when asked or on a terminal", () => {
    const { stdout, status } = dejabug(["diagnose", "-"], { input: issue });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^Likely cause: .*You run Karpenter 0\.5\.1\./s)]);
    expect(stdout).not.toMatch(/\*\*|<sub>|redirect\.github/);
    expect(stdout).not.toContain("\u001b");
    expect(dejabug(["diagnose", "-"], { input: issue, env: { FORCE_COLOR: "1" } }).stdout).toContain(
      "\u001b[1mLikely cause",
    );
  });

  it.each(["All is well.", "It is all good now.", "It does not work."])("has nothing to say to %s", (input) => {
    expect(dejabug(["diagnose", "-", "--repo", AZURE], { input })).toMatchObject({
      status: 0,
      stdout: "No known cause matches.\n",
    });
  });

  it.each([
    ["UTF-8 with a BOM", Buffer.from(`\uFEFF${issue}`)],
    ["UTF-16", Buffer.from(`\uFEFF${body}`, "utf16le")],
    ["Windows-1252", Buffer.from(`café\r\n${body}`, "latin1")],
    ["gzip", gzipSync(body)],
  ])("reads %s", (_, bytes) => {
    expect(diagnosed(bytes).findings).toMatchObject([{ id: KNOWN_CAUSE, upgradeTo: "0.5.4" }]);
  });

  it("counts the reporter's comments, and nobody else's", () => {
    const thread = (login: string) =>
      JSON.stringify({
        repo: AZURE,
        title: "Odd",
        body: null,
        user: { login: "reporter" },
        comments: [{ user: { login }, body }],
      });
    expect(diagnosed(thread("reporter")).findings).toHaveLength(1);
    expect(diagnosed(thread("bystander")).findings).toEqual([]);
  });

  it("adds a folder of entries, and explains a near match", () => {
    const { text } = entryFile("pool", {
      likely: [{ all: [{ log: "the pool is exhausted" }, { log: "no lease left" }] }],
    });
    const { stdout } = dejabug(["diagnose", "-", "--explain", "--knowledge", folderWith({ "pool.yml": text })], {
      input: "the pool is exhausted",
    });
    expect(stdout).toMatch(/pool: not offered.*✓ log: the pool is exhausted {2}\(body:1\)\s+✗ log: no lease left/s);
  });

  it("explains the five nearest entries, and counts the rest", () => {
    const lines = ["a", "bb", "ccc", "dddd", "eeeee", "ffffff", "ggggggg"].map(
      (name) => `the pool ${name} is exhausted`,
    );
    const files = lines.map((log, index) => [
      `pool-${index}.yml`,
      entryFile(`pool-${index}`, { likely: [{ all: [{ log }, { log: "no lease left" }] }] }).text,
    ]);
    const knowledge = folderWith(Object.fromEntries(files));
    const { stdout } = dejabug(["diagnose", "-", "--explain", "--knowledge", knowledge], { input: lines.join("\n") });
    expect(stdout.match(/pool-\d(?=: not offered)/g)).toEqual(["pool-6", "pool-5", "pool-4", "pool-3", "pool-2"]);
    expect(stdout).toMatch(/\d+ more came less near/);
  });

  it("answers line by line, and names a bad line", () => {
    const { stdout, stderr, status } = dejabug(["diagnose", "--jsonl", "-"], {
      input: `${issue}\r\n\r\n{"title":"a"}\r\n{"title":5}\r\n`,
    });
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).findings.length),
    ).toEqual([1, 0]);
    expect([status, stderr]).toEqual([1, "dejabug: standard input, line 4: title: expected string, received number\n"]);
  });

  it.each([
    ["missing.log", 1, /no such file/],
    [".", 1, /is a folder/],
    ["empty.log", 1, /is empty/],
    ["binary", 1, /binary data/],
    ["cut.json", 1, /not valid JSON/],
    ["cut.gz", 1, /gzip|compress|damaged|cut/],
    ["huge.log", 1, /larger than 25 MB/],
    ["https://github.com/a/b", 2, /should be an issue's/],
  ])("refuses %s in one line", (source, status, message) => {
    const cwd = folderWith({
      "empty.log": " \n",
      binary: Buffer.from(Array.from({ length: 512 }, (_, index) => (index * 7) % 256)),
      "cut.json": issue.slice(0, 150),
      "cut.gz": gzipSync(body).subarray(0, 12),
      "huge.log": source === "huge.log" ? Buffer.alloc(26 * 1024 * 1024, "a") : "",
    });
    const run = dejabug(["diagnose", source], { cwd });
    expect(run).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(/^dejabug: .+\n$/) });
    expect(run.stderr).toMatch(message);
  });

  it("loads neither Probot nor a database", () => {
    const cwd = folderWith({
      "register.mjs": 'import { register } from "node:module"; register("./hooks.mjs", import.meta.url);',
      "hooks.mjs":
        'import { appendFileSync } from "node:fs"; export const resolve = (name, context, next) => (appendFileSync("loaded", name + "\\n"), next(name, context));',
    });
    dejabug(["diagnose", "-"], { input: issue, cwd, env: { NODE_OPTIONS: "--import ./register.mjs" } });
    const loaded = readFileSync(join(cwd, "loaded"), "utf8");
    expect(loaded).toMatch(/^zod$/m);
    expect(loaded).not.toMatch(/^(?:probot|pg|kysely|@electric-sql|@octokit|tesseract|sharp)/m);
  });

  it("reads a live issue", async () => {
    const github = await startGitHub({ repos: [AZURE] });
    onTestFinished(() => github.close());
    const { number } = await github.openIssue({ title, body });
    const args = [MAIN, "diagnose", "--json", `https://github.com/${AZURE}/issues/${number}`];
    const { stdout } = await promisify(execFile)(process.execPath, args, {
      env: { GITHUB_API_URL: github.url, GITHUB_TOKEN: "token-maintainer" },
    });
    expect(JSON.parse(stdout).findings).toMatchObject([{ id: KNOWN_CAUSE }]);
  });
});

it("in a checkout, uses that repository's settings and entries", () => {
  const cwd = folderWith({
    ...OWN_FILES,
    ".github/dejabug.yml": "disabled-entries: [quota-full]",
    "logs/report.md": report(`${SPOOL}\n${QUOTA}`),
  });
  const { findings } = JSON.parse(dejabug(["diagnose", "report.md", "--json"], { cwd: `${cwd}/logs` }).stdout);
  expect(findings).toMatchObject([{ id: "spool-lock", upgradeTo: "2.1.0" }]);
});
