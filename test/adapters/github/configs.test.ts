import { describe, expect, it } from "vitest";
import { MINUTE } from "../../../src/common/time.js";
import { describeProblem } from "../../../src/knowledge/yaml.js";
import { bugReport, TEMPLATES, VERSION_QUESTION } from "../../support/templates.js";
import { KNOWN, report, SPOOL } from "../../triage/fixtures.js";
import { REPO, World } from "../../triage/world.js";

const FILE = ".github/dejabug.yml";
const SHARED = `acme/.github:${FILE}`;
const configOf = (world: World) => world.configs.get(REPO, world.context);

function worldWith(files: Record<string, string>): World {
  const world = new World();
  Object.assign(world.files, files);
  return world;
}

it("falls back to the owner's file, unless the repository has its own", async () => {
  expect((await configOf(worldWith({ [SHARED]: "ask: false" }))).settings.ask).toBe(false);
  expect((await configOf(worldWith({ [SHARED]: "ask: false", [FILE]: "" }))).settings.ask).toBe(true);
});

it("merges what a file extends", async () => {
  const world = worldWith({
    [FILE]: "_extends: .github\nask: true\nmaintainers: [a]\nlabels: { stale: old }",
    [SHARED]: "_extends: other/base:bots/dejabug.yml\nask: false\nmaintainers: [b]",
    "other/base:bots/dejabug.yml": "labels: { known-cause: known }",
  });
  expect((await configOf(world)).settings).toMatchObject({
    ask: true,
    maintainers: ["a", "b"],
    labels: { stale: "old", "known-cause": "known" },
  });
});

describe("the cache", () => {
  it("lasts ten minutes, and then fetches only the entries that changed", async () => {
    const world = new World("ask: true");
    await configOf(world);
    world.files[FILE] = "ask: false";
    world.calls = [];
    world.time += 9 * MINUTE;
    expect([(await configOf(world)).settings.ask, world.calls]).toEqual([true, []]);
    world.time += MINUTE;
    expect([(await configOf(world)).settings.ask, world.calls.length]).toEqual([false, 2]);

    world.files[".github/dejabug/half.yml"] = "title: [";
    world.calls = [];
    world.time += 10 * MINUTE;
    expect([(await configOf(world)).skipped.length, world.calls.length]).toEqual([1, 4]);
  });

  it("ends with a later push to any repository that it was read from", async () => {
    const world = new World();
    await configOf(world);
    world.files[SHARED] = "ask: false";
    world.configs.forget({ owner: "acme", repo: "other" });
    world.configs.forget(REPO, new Date(world.time - MINUTE));
    expect((await configOf(world)).settings.ask).toBe(true);
    world.configs.forget({ owner: "acme", repo: ".github" }, new Date(world.time + 1));
    expect((await configOf(world)).settings.ask).toBe(false);
  });

  it("doesn't take a failure for no file", async () => {
    const world = new World("dry-run: true");
    world.before = (call) => (call.endsWith(FILE) ? 503 : undefined);
    await expect(configOf(world)).rejects.toThrow();
    world.before = undefined;
    expect((await configOf(world)).settings["dry-run"]).toBe(true);
  });
});

describe("broken settings", () => {
  it.each([
    [{ [FILE]: "ask: true\n_extends: gone" }, /^\.github\/dejabug\.yml:2: .*doesn't exist/],
    [{ [FILE]: "_extends: widget" }, /circle/],
    [{ [SHARED]: "\nask: [" }, /^acme\/\.github:\.github\/dejabug\.yml:2: not valid YAML/],
    [{ ".github/dejabug.yaml": "dry-run: true" }, /rename it/],
    [{ [FILE]: "\0\0\0\x01\x02" }, /^\.github\/dejabug\.yml:1: /],
  ])("are found in %j", async (files, expected) => {
    expect((await configOf(worldWith(files))).broken.map(describeProblem)[0]).toMatch(expected);
  });

  it("hold the bot back, are logged, and are told to whoever asks", async () => {
    const world = new World("automation-accounts: [robot]\ndryrun: true");
    const issue = await world.answered(report(SPOOL));
    await world.say(issue, "/diagnose", "robot");
    expect(world.writes()).toEqual([]);
    expect(world.logs[0]).toMatchObject({ file: FILE, line: 2, problem: expect.stringContaining("dryrun") });
    expect(await world.say(issue, "/diagnose")).toContain(`${FILE}:2`);
    expect([issue.said().length, issue.labels]).toEqual([1, ["bug"]]);
  });
});

it("skips and reports a broken entry and an unknown name", async () => {
  const world = worldWith({ ".github/dejabug/half.yml": "title: [", [FILE]: "disabled-entries: [quota-ful]" });
  const issue = await world.answered(report(SPOOL));
  expect(issue.labels).toContain(KNOWN);
  expect(world.logs[0]).toMatchObject({ file: ".github/dejabug/half.yml", line: 1 });
  expect(await world.say(issue, "/diagnose")).toMatch(/half\.yml:1[\s\S]*did you mean "quota-full"/);
});

describe("issue templates", () => {
  const ASKING = { ...TEMPLATES, [FILE]: "ask-without-pack: true" };
  const BUG = ".github/ISSUE_TEMPLATE/BUG.md";
  const named = (text: string) => text.replaceAll("Gear-Pump", "Widget");
  function widget(files: Record<string, string>): World {
    const world = worldWith({ ...files, [BUG]: named(TEMPLATES[BUG] ?? "") });
    delete world.files[".github/dejabug/pack.yml"];
    return world;
  }

  it("give a question only with the setting", async () => {
    const said = async (world: World) => (await world.answered(named(bugReport()))).said().join();
    expect(await said(widget(ASKING))).toContain(named(VERSION_QUESTION));
    expect(await said(widget(TEMPLATES))).toBe("");
  });

  it("are fetched once, and again only where a push has changed them", async () => {
    const world = widget(ASKING);
    const templateCalls = async () => {
      world.calls = [];
      world.configs.forget(REPO);
      await configOf(world);
      return world.calls.filter((call) => call.includes("ISSUE_TEMPLATE")).length;
    };
    expect([await templateCalls(), await templateCalls()]).toEqual([5, 0]);
    world.files[BUG] = "---\nname: Bug\n---\nWidget version (`widget -v`):";
    expect(await templateCalls()).toBe(2);
    expect((await configOf(world)).knowledge().ownTemplates?.versionFields).toMatchObject([{ command: "widget -v" }]);
  });

  it("don't hold the bot back when they are broken", async () => {
    const world = worldWith({ [BUG]: "\0\0\0\x01\x02", ".github/ISSUE_TEMPLATE/a.yml": "name: [" });
    expect((await world.answered(report(SPOOL))).labels).toContain(KNOWN);
    expect(await configOf(world)).toMatchObject({ broken: [], skipped: [] });
  });
});
