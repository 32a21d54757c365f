import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { installedSource } from "../../src/cli/init/action-source.js";
import { PAGES_PATH, pagesWorkflow, SETTINGS, WORKFLOW_PATH, workflow } from "../../src/cli/init/files.js";
import { parseSettings } from "../../src/settings/parse.js";
import { checkoutWith, dejabug, folderWith } from "../support/cli.js";
import { TEMPLATES } from "../support/templates.js";

const COMMIT = "1234567890".repeat(4);
const ACTION = ["--action", `acme/dejabug@${COMMIT}`];
const read = (...parts: string[]) => readFileSync(join(...parts), "utf8");

test("sets a checkout up from any of its folders, and says what it understood", () => {
  const top = checkoutWith("acme/gear-pump", {
    ...TEMPLATES,
    ".github/ISSUE_TEMPLATE/half.yml": "name: [",
    ".github/workflows/tidy.yml": "jobs:\n  a:\n    steps:\n      - uses: actions/stale@v9",
    ".github/workflows/other.yml": "# uses: actions/stale@v9",
    OWNERS: "approvers: []",
    "src/a.txt": "",
  });
  for (const tag of ["v1.9.0", "v1.10.0", "nightly"]) execFileSync("git", ["tag", tag], { cwd: top });
  const { status, stdout } = dejabug(["init", "--pages", ...ACTION], { cwd: join(top, "src") });
  expect(status).toBe(0);
  for (const said of [
    /BUG\.md +bug reports/,
    /UNSTABLE\.md +the project's own work/,
    /half\.yml +not a valid template/,
    /"Gear-Pump version", from `gearctl version --short`/,
    /2 releases, up to v1\.10\.0/,
    /tidy\.yml already handles stale issues.\n +OWNERS suggests Prow/,
    /dejabug backtest acme\/gear-pump --settings \.\.\/\.github\/dejabug\.yml/,
  ]) {
    expect(stdout).toMatch(said);
  }
  expect(stdout).not.toContain("other.yml");
  expect(parse(read(top, ".github/dejabug.yml"))).toEqual({ "dry-run": true });
  expect(parse(read(top, WORKFLOW_PATH)).jobs.triage.steps).toEqual([{ uses: ACTION[1] }]);
  const pages = parse(read(top, PAGES_PATH));
  expect([pages.on.push.branches, pages.jobs.build.steps[1].with.ref]).toEqual([["trunk"], COMMIT]);
  expect(dejabug(["knowledge", "check"], { cwd: top }).status).toBe(0);
});

test("overwrites nothing, adds no second workflow, and asks nothing without a terminal", () => {
  const files = { ".github/dejabug.yml": "ask: false", ".github/workflows/bot.yaml": "steps: [{ uses: a/dejabug@b }]" };
  const cwd = folderWith(files);
  const { status, stdout } = dejabug(["init"], { cwd, input: "y\n" });
  expect([status, stdout.match(/Kept/g)?.length, stdout.includes("?")]).toEqual([0, 2, false]);
  expect([read(cwd, ".github/dejabug.yml"), readdirSync(join(cwd, ".github/workflows"))]).toEqual([
    "ask: false",
    ["bot.yaml"],
  ]);
});

test.each(["dejabug", "acme/dejabug", "acme/dejabug@a\nb: c"])("refuses --action %j, and writes nothing", (action) => {
  const cwd = folderWith({ ".github/a": "" });
  expect(dejabug(["init", "--action", action], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("owner/name@commit"),
  });
  expect(existsSync(join(cwd, ".github/dejabug.yml"))).toBe(false);
});

test("refuses a folder that is in no checkout", () => {
  expect(dejabug(["init", ...ACTION], { cwd: folderWith({}) }).stderr).toContain("runs in a checkout");
});

test("finds where it was installed from", async () => {
  const fromPackage = (resolved: string) => {
    const lockfile = JSON.stringify({ packages: { "node_modules/dejabug": { resolved } } });
    return installedSource(join(folderWith({ "node_modules/.package-lock.json": lockfile }), "node_modules/dejabug"));
  };
  expect(await fromPackage(`git+ssh://git@github.com/acme/bot.git#${COMMIT}`)).toEqual({
    repo: "acme/bot",
    commit: COMMIT,
  });
  expect(await fromPackage("file:dejabug-0.1.0.tgz")).toBeUndefined();
  expect(await installedSource(checkoutWith("acme/bot", { a: "" }))).toEqual({
    repo: "acme/bot",
    commit: expect.stringMatching(/^[0-9a-f]{40}$/),
  });
});

test("the settings are valid with every suggestion turned on", () => {
  const text = SETTINGS.replace(/^# (?=[a-z-]+: )/gm, "");
  expect(parseSettings({ path: "", text })).toMatchObject({ value: { "ask-without-pack": true, stale: "standard" } });
});

test("the manual shows the workflows that init writes", () => {
  const source = { repo: "OWNER/dejabug", commit: "COMMIT" };
  expect(read("docs/action.md")).toContain(`# ${WORKFLOW_PATH}\n${workflow(source)}\`\`\``);
  expect(read("docs/site.md")).toContain(`# ${PAGES_PATH}\n${pagesWorkflow(source, "main")}\`\`\``);
});
