import { describe, expect, it } from "vitest";
import { DAY, MINUTE } from "../../src/common/time.js";
import { sweep } from "../../src/workflows/sweep/sweep.js";
import { KNOWN, report, SPOOL, STALE, UNKNOWN, VAGUE, WAITING } from "./fixtures.js";
import { REPO, World } from "./world.js";

/** An issue that a maintainer has just put a question to. */
function asked(world: World, label = WAITING) {
  const issue = world.open(report(UNKNOWN));
  world.time += MINUTE;
  issue.comment("Which flange?", "maintainer");
  issue.label(label);
  return issue;
}

async function marked(settings = "stale: true") {
  const world = new World(settings);
  const issue = asked(world);
  expect(await world.sweepAfter(14)).toEqual(["mark-stale"]);
  return { world, issue };
}

describe("the standard policies", () => {
  it("are off by default", async () => {
    const world = new World();
    asked(world);
    await world.answered(VAGUE);
    expect(await world.sweepAfter(1000)).toEqual([]);
  });

  it("run a whole life: asked, answered, stale, revived, closed, reopened", async () => {
    const world = new World("stale: true");
    const issue = asked(world);
    await world.look(issue);
    await world.say(issue, "The left one.");
    expect(issue.labels).toEqual(["bug"]);
    expect(await world.sweepAfter(100)).toEqual([]);

    issue.label(WAITING);
    expect(await world.sweepAfter(13.9)).toEqual([]);
    expect(await world.sweepAfter(0.1)).toEqual(["mark-stale"]);
    expect(issue.said("warning")).toEqual([expect.stringMatching(/reply from its reporter.*2030-05-09/)]);

    await world.say(issue, "I see it too.", "bystander");
    expect(issue.labels).toEqual(["bug", WAITING]);
    expect(await world.sweepAfter(13.9)).toEqual([]);
    expect(await world.sweepAfter(0.1)).toEqual(["mark-stale"]);
    expect(await world.sweepAfter(13.9)).toEqual([]);
    expect(await world.sweepAfter(0.1)).toEqual(["close"]);
    expect([issue.state, issue.state_reason]).toEqual(["closed", "not_planned"]);

    await world.say(issue, "Still here.", "bystander");
    expect(issue.state).toBe("closed");
    await world.say(issue, "Sorry, I was away.");
    expect([issue.state, issue.labels]).toEqual(["open", ["bug"]]);
    expect(await world.sweepAfter(100)).toEqual([]);
  });

  it("close a solved issue as completed, where a reply only restarts the clock", async () => {
    const world = new World("stale: true");
    const issue = asked(world, "triage/solved");
    await world.sweepAfter(5);
    await world.say(issue, "Thanks!");
    expect(await world.sweepAfter(6)).toEqual([]);
    expect(await world.sweepAfter(1)).toEqual(["mark-stale"]);
    expect(await world.sweepAfter(7)).toEqual(["close"]);
    expect(issue.state_reason).toBe("completed");
  });

  it("take the bot's own questions only under the renamed label", async () => {
    const plain = new World("stale: true");
    await plain.answered(VAGUE);
    expect(await plain.sweepAfter(100)).toEqual([]);

    const world = new World(`stale: true\nlabels: { needs-details: ${WAITING} }`);
    const issue = await world.answered(VAGUE);
    expect(await world.sweepAfter(14)).toEqual(["mark-stale"]);
    expect(await world.sweepAfter(14)).toEqual(["close"]);
    await world.say(issue, report(SPOOL));
    expect([issue.state, issue.labels]).toEqual(["open", ["bug", KNOWN]]);
  });

  it("leave the waiting label to others while they are off", async () => {
    const world = new World();
    const issue = asked(world);
    await world.look(issue);
    await world.say(issue, "The left one.");
    expect(issue.labels).toContain(WAITING);
  });
});

describe("a mark", () => {
  it.each([
    ["a comment", (issue) => issue.comment("Hm.", "bystander")],
    ["an edit of the body", (issue) => issue.edit(`${issue.body}\nThe left one.`)],
    ["an edit of a comment", (issue, world) => world.editComment(issue.comments[0], "Which flange, exactly?")],
    ["a new title", (issue) => issue.record("renamed", "reporter")],
    ["a cross-reference", (issue) => issue.record("cross-referenced", "bystander")],
    ["an exempting label", (issue) => issue.label("lifecycle/frozen")],
    ["losing the policy's label", (issue) => issue.unlabel(WAITING)],
  ])("goes after %s", async (_, act) => {
    const { world, issue } = await marked();
    act(issue, world);
    expect(await world.sweepAfter(14)).toContain("unmark");
    expect([issue.state, issue.labels.includes(STALE)]).toEqual(["open", false]);
  });

  it("stays after bots' activity", async () => {
    const { world, issue } = await marked();
    world.time += 13 * DAY;
    issue.comment("Ping.", "k8s-triage-robot");
    issue.record("cross-referenced", "renovate[bot]");
    expect(await world.sweepAfter(1)).toEqual(["close"]);
  });

  it("isn't put back once a person took it off", async () => {
    const { world, issue } = await marked();
    issue.unlabel(STALE);
    expect(await world.sweepAfter(100)).toEqual([]);
  });

  it("that somebody else made is neither removed nor taken for a warning", async () => {
    const world = new World("stale: true");
    const issue = asked(world).label(STALE, "k8s-ci-robot");
    await world.say(issue, "Hm.", "bystander");
    expect(issue.labels).toContain(STALE);
    expect(await world.sweepAfter(100)).toEqual(["mark-stale"]);
  });

  it("is made by sweeps only", async () => {
    const world = new World("stale: true");
    const issue = asked(world);
    world.time += 100 * DAY;
    expect((await world.look(issue)).writes).toEqual([]);
  });

  it("keeps the promised date when the period is shortened", async () => {
    const { world } = await marked();
    world.configure(`stale: [{ only-labels: ${WAITING}, days-before-close: 1 }]`);
    expect(await world.sweepAfter(13)).toEqual([]);
    expect(await world.sweepAfter(1)).toEqual(["close"]);
  });
});

describe("a closure", () => {
  it("is called off by a reply that comes while the bot decides", async () => {
    const { world, issue } = await marked();
    world.after = (call) => {
      if (!call.endsWith("/timeline")) return;
      world.after = undefined;
      issue.comment("Wait!");
    };
    expect(await world.sweepAfter(14)).toEqual(["unmark"]);
  });

  it("isn't made when the comments can't be read, and the sweep says so", async () => {
    const { world, issue } = await marked();
    const other = asked(world);
    world.before = (call) => (call === "GET /issues/1/comments" ? 500 : undefined);
    await expect(world.sweepAfter(14)).rejects.toThrow(/failed on 1 .*#1/);
    expect([issue.state, other.labels.includes(STALE)]).toEqual(["open", true]);
  });

  it("is undone by a sweep too, but not when a maintainer made it", async () => {
    const { world, issue } = await marked();
    await world.sweepAfter(14);
    issue.comment("Here I am.");
    expect(await world.sweepAfter(1)).toEqual(["reopen"]);
    issue.setState("closed");
    await world.say(issue, "But why?");
    expect(issue.state).toBe("closed");
  });

  it.each([
    ["/reopen", "open"],
    ["/var was full, but it still fails", "open"],
    ["/close", "closed"],
    ["/diagnose", "closed"],
  ])("after the reporter's %j leaves the issue %s", async (body, state) => {
    const { world, issue } = await marked();
    await world.sweepAfter(14);
    await world.say(issue, body);
    expect(issue.state).toBe(state);
  });

  it("isn't repeated after a maintainer reopens", async () => {
    const { world, issue } = await marked();
    await world.sweepAfter(14);
    issue.setState("open");
    expect(await world.sweepAfter(1)).toEqual(["unmark"]);
  });
});

describe("a pasted policy", () => {
  const policy = (options: string) => `stale:\n  - { days-before-stale: "14", ${options} }`;

  it.each([
    ["nobody answered", [], "", []],
    ["only a bystander agreed", [["Same here, any update?", "bystander"]], "", []],
    [
      "the reporter spoke last",
      [
        ["Why?", "maintainer"],
        ["Because.", "reporter"],
      ],
      "",
      [],
    ],
    ["a maintainer spoke last", [["Why?", "maintainer"]], "", ["mark-stale"]],
    ["nobody answered, under the old rule", [], "only-awaiting-reporter: false", ["mark-stale"]],
  ])("without a label, when %s", async (_, comments, options, actions) => {
    const world = new World(policy(options));
    const issue = world.open(VAGUE);
    for (const [body, by] of comments) issue.comment(body, by);
    expect(await world.sweepAfter(14)).toEqual(actions);
  });

  it("doesn't take a template's label for a question", async () => {
    const world = new World(policy("only-labels: bug"));
    world.open(VAGUE);
    expect(await world.sweepAfter(100)).toEqual([]);
  });

  it.each([
    ["", { labels: ["triage/accepted"] }],
    ["", { labels: ["Priority/critical-urgent"] }],
    ["", { more: { reactions: { "+1": 10 } } }],
    ["", { more: { locked: true } }],
    ["", { more: { pull_request: {} } }],
    ["exempt-upvotes: 2", { more: { reactions: { "+1": 2 } } }],
    ["exempt-issue-labels: 'pinned, security'", { labels: ["security"] }],
    ["exempt-milestones: v3", { more: { milestone: { title: "V3" } } }],
    ["exempt-all-milestones: 'true'", { more: { milestone: { title: "v4" } } }],
    ["exempt-assignees: triager", { more: { assignees: [{ login: "triager" }] } }],
    ["exempt-all-issue-assignees: true", { more: { assignees: [{ login: "triager" }] } }],
    ["include-only-assigned: true", {}],
    ["only-issue-types: Task", { more: { type: { name: "Bug" } } }],
    ["any-of-labels: 'a,b'", {}],
    ["start-date: '2030-01-02T00:00:00Z'", {}],
    ["debug-only: true", {}],
    ["days-before-issue-stale: -1", {}],
  ])("with {%s} spares %j", async (options, fields) => {
    const world = new World(policy(options));
    Object.assign(world.open(VAGUE), fields).comment("Why?", "maintainer");
    expect(await world.sweepAfter(100)).toEqual([]);
  });

  it("uses its own labels and messages", async () => {
    const { world, issue } = await marked(
      policy(`stale-issue-label: old, stale-issue-message: "Hello?\\n/close", close-issue-label: gone,
      close-issue-message: Goodbye., labels-to-remove-when-stale: bug, labels-to-add-when-unstale: revived`),
    );
    await world.sweepAfter(7);
    expect(issue.labels).toEqual([WAITING, "old", "gone"]);
    expect(issue.said().join("\n")).toMatch(/Hello\?[\s\S]*Goodbye\./);
    expect(issue.said().join("\n")).not.toMatch(/^\//m);
    await world.say(issue, "Hello!");
    expect(issue.labels).toEqual(["revived"]);
  });

  it.each([
    ["triage/solved", "not_planned", /looks solved[\s\S]*as solved/],
    [WAITING, "completed", /reply from its reporter[\s\S]*hasn't come/],
    ["triage/unresolved", "completed", /reply from its reporter[\s\S]*hasn't come/],
  ])("words %s by the label, though it closes as %s", async (label, reason, wording) => {
    const world = new World(`stale: [{ only-labels: ${label}, close-issue-reason: ${reason} }]`);
    const issue = asked(world, label);
    await world.sweepAfter(60);
    await world.sweepAfter(7);
    expect(issue.said().join()).toMatch(wording);
    expect(issue.state_reason).toBe(reason);
  });

  it("can label without closing, and warns again before it starts to close", async () => {
    const { world } = await marked(policy("days-before-close: -1"));
    expect(await world.sweepAfter(1000)).toEqual([]);
    world.configure(policy("days-before-close: 7"));
    expect([await world.sweepAfter(0), await world.sweepAfter(7)]).toEqual([["mark-stale"], ["close"]]);
  });

  it("can work without a label", async () => {
    const { world, issue } = await marked(policy("stale-issue-label: false"));
    expect(await world.sweepAfter(7)).toEqual(["close"]);
    expect(issue.labels).toEqual(["bug", WAITING]);
  });

  it("that never marks warns an issue that a person marked before it closes it", async () => {
    const world = new World(policy("days-before-issue-stale: -1"));
    asked(world).label(STALE);
    expect([await world.sweepAfter(30), await world.sweepAfter(7)]).toEqual([["mark-stale"], ["close"]]);
  });

  it("that keeps its label still doesn't close after a comment", async () => {
    const { world, issue } = await marked(policy("remove-stale-when-updated: false"));
    issue.comment("Hm.", "bystander");
    expect([await world.sweepAfter(10), issue.labels.includes(STALE)]).toEqual([[], true]);
  });
});

describe("a sweep", () => {
  it("makes 30 marks at most, and reads only the issues that may be due", async () => {
    const world = new World("stale: true");
    for (let count = 0; count < 35; count++) asked(world);
    for (let count = 0; count < 100; count++) world.open(VAGUE);
    world.time += 10 * DAY;
    asked(world);
    expect(await world.sweepAfter(4)).toHaveLength(30);
    expect(world.calls.filter((call) => /^GET \/issues\/\d+$/.test(call))).toHaveLength(30);
    expect(await world.sweepAfter(0)).toHaveLength(5);
  });

  it("writes nothing as of a date, in a dry run, or when it hands over", async () => {
    const world = new World("stale: true");
    asked(world);
    const handed = [];
    const handOver = async ({ number }) => handed.push(number);
    expect(await world.sweepAfter(0, { asOf: new Date(world.time + 15 * DAY), handOver })).toEqual(["mark-stale"]);
    expect(await world.sweepAfter(15, { dryRun: true })).toEqual(["mark-stale"]);
    await world.sweepAfter(0, { handOver });
    expect([handed, world.writes()]).toEqual([[1], []]);
  });

  it.each([
    ["", "the stale lifecycle is off"],
    ["stale: sometimes", "the settings are broken"],
    ["stale: [{ debug-only: true }]", "every policy is debug-only"],
  ])("with %j does nothing, since %s", async (settings, skipped) => {
    expect(await sweep(REPO, new World(settings).context)).toMatchObject({ actions: [], skipped });
  });

  it("passes over an issue where the bot is off", async () => {
    const world = new World("stale: true");
    await world.say(asked(world), "/diagnose off", "maintainer");
    expect(await world.sweepAfter(100)).toEqual([]);
  });
});
