import { describe, expect, it } from "vitest";
import { performScheduled } from "../../src/action/scheduled.js";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/common/time.js";
import { sweep } from "../../src/workflows/sweep/sweep.js";
import { QUOTA, report, STALE, VAGUE, WAITING } from "./fixtures.js";
import { REPO, World } from "./world.js";

const QUOTA_ENTRY = ".github/dejabug/quota-full.yml";
const PROW = "stale: [{ days-before-stale: 90, days-before-close: 60, exempt-issue-labels: help wanted }]";

/** Old issues, in which the reporter spoke last unless `isDue` picks them. */
function backlog(size: number, limit: number, isDue: (number: number) => boolean, settings = PROW) {
  const world = new World(settings);
  world.hourlyLimit = limit;
  for (let number = 1; number <= size; number++) {
    const issue = world.open(VAGUE);
    issue.comment("Which version?", "maintainer");
    if (settings !== PROW) issue.label("waiting");
    world.time += MINUTE;
    if (!isDue(number)) issue.comment("The latest.");
  }
  world.time += 100 * DAY;
  const marked = () => world.issues.filter(({ labels }) => labels.includes(STALE)).map(({ number }) => number);
  return { world, marked, due: world.issues.map(({ number }) => number).filter(isDue) };
}

function memory() {
  const checks = new Map();
  return { recall: async () => checks, remember: async (number, check) => void checks.set(number, check) };
}

/** Lets time pass, and sweeps as a new process. */
async function sweepAfter(world: World, ms: number, options = {}) {
  world.time += ms;
  world.restart();
  world.calls = [];
  const result = await sweep(REPO, world.context, options);
  return { ...result, calls: world.calls.length, reads: world.calls.filter((call) => /issues\/\d/.test(call)) };
}

/** The same for the whole of the Action's scheduled run. */
async function scheduledAfter(world: World, ms: number) {
  world.time += ms;
  world.restart();
  const [counted, paragraphs] = [world.counted, []];
  await performScheduled(REPO, world.context, (more) => paragraphs.push(...more));
  return { calls: world.counted - counted, summary: paragraphs.join("\n") };
}

describe("a sweep of 5,000 open issues", { timeout: 240_000 }, () => {
  it("with a memory reaches every due one within a day, and then only lists", async () => {
    const { world, marked, due } = backlog(5000, 5000, (number) => number > 4940);
    const options = { memory: memory() };
    for (let hour = 0; hour < 5; hour++)
      expect((await sweepAfter(world, HOUR, options)).calls).toBeLessThanOrEqual(2500);
    expect(marked()).toEqual(due);

    const idle = await sweepAfter(world, HOUR, options);
    expect(idle.reads).toEqual([]);
    expect(idle.idleUntil - world.time).toBeGreaterThan(59 * DAY);
  });

  it("in the Action reaches every due one in 14 days, beside its other work, on half of 1,000 calls", async () => {
    const { world, marked, due } = backlog(5000, 1000, (number) => number % 23 === 0);
    for (let day = 0; day < 14; day++) {
      // Scheduled runs start late by differing amounts.
      const { calls, summary } = await scheduledAfter(world, DAY + (day % 2 ? -40 : 40) * MINUTE);
      expect(calls).toBeLessThanOrEqual(500);
      expect(summary).toContain("half of GitHub's rate limit");
    }
    expect(marked()).toEqual(due);
  });

  it("in the Action leaves calls for the refresh on the first day", async () => {
    const { world } = backlog(5000, 1000, (number) => number > 4940);
    const answered = await world.answered(report(QUOTA));
    world.files[QUOTA_ENTRY] = world.files[QUOTA_ENTRY].replace("Raise the quota", "Ask for more");
    expect((await scheduledAfter(world, DAY)).calls).toBeLessThanOrEqual(500);
    expect(answered.said()).toEqual([expect.stringContaining("Ask for more")]);
  });
});

describe("a sweep without a memory", () => {
  it("gets past 340 spared issues in one run of the Action", async () => {
    const { world, marked, due } = backlog(350, 1000, (number) => number > 340);
    await scheduledAfter(world, 0);
    expect(marked()).toEqual(due);
  });

  it("gets further when it is run again on the same day", async () => {
    const { world } = backlog(200, 100, () => false);
    const read = new Set<string>();
    const sizes = [];
    for (let run = 0; run < 6; run++) {
      for (const call of (await sweepAfter(world, HOUR)).reads) read.add(call);
      sizes.push(read.size);
    }
    expect(sizes.at(-1)).toBeGreaterThan(2 * sizes[0]);
  });

  it("reads a labelled issue in one call where the timeline holds its comments", async () => {
    const { world, marked } = backlog(20, 1000, (number) => number === 20, "stale: [{ only-labels: waiting }]");
    for (const { events, comments } of world.issues)
      events.push(...comments.map((each) => ({ ...each, event: "commented" })));
    const { reads } = await sweepAfter(world, 0);
    expect([marked(), reads.length]).toEqual([[20], 20 + 3]);
  });

  it("doesn't mark an issue that was answered since it was read", async () => {
    const { world, marked } = backlog(1, 1000, () => true);
    world.before = (call) => void (call === "GET /issues/1" && world.issues[0].comment("The latest."));
    await sweepAfter(world, 0);
    expect(marked()).toEqual([]);
  });
});

describe("a sweep with a memory", () => {
  it("reads an issue again when it or the settings change, or when it falls due", async () => {
    const { world } = backlog(2, 5000, (number) => number === 1);
    const options = { memory: memory() };
    const actionsAfter = async (ms: number) => (await sweepAfter(world, ms, options)).actions;
    expect(await actionsAfter(0)).toEqual([{ number: 1, action: "mark-stale" }]);
    expect(await actionsAfter(HOUR)).toEqual([]);
    expect((await sweepAfter(world, 59 * DAY, options)).reads).toEqual([]);
    expect(await actionsAfter(DAY)).toEqual([{ number: 1, action: "close" }]);

    world.issues[1].comment("Still?", "maintainer");
    expect(await actionsAfter(91 * DAY)).toEqual([{ number: 2, action: "mark-stale" }]);
    world.open(VAGUE);
    expect(await actionsAfter(2 * DAY)).toEqual([]);
    world.configure("stale: [{ days-before-stale: 1, only-awaiting-reporter: false, days-before-close: 60 }]");
    expect(await actionsAfter(0)).toEqual([{ number: 3, action: "mark-stale" }]);
  });
});

describe("the clock", () => {
  it.each([
    [2, []],
    [30, []],
    [600, ["mark-stale"]],
  ])("and a label that the reporter added %d s after the issue", async (seconds, actions) => {
    const world = new World("stale: true");
    const issue = world.open(VAGUE);
    world.time += seconds * SECOND;
    issue.label(WAITING, "reporter");
    expect(await world.sweepAfter(100)).toEqual(actions);
  });

  it("starts again on Prow's /remove-lifecycle, and ends when the label is removed by hand", async () => {
    const { world, marked } = backlog(1, 5000, () => true);
    const [issue] = world.issues;
    await world.sweepAfter(0);
    issue.comment("/remove-lifecycle stale", "bystander");
    issue.unlabel(STALE, "k8s-ci-robot");
    expect(await world.sweepAfter(89)).toEqual([]);
    expect([await world.sweepAfter(1), marked()]).toEqual([["mark-stale"], [1]]);

    issue.unlabel(STALE);
    expect(await world.sweepAfter(1000)).toEqual([]);
  });
});
