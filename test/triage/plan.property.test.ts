import fc from "fast-check";
import { expect, it } from "vitest";
import { DAY, HOUR, SECOND } from "../../src/common/time.js";
import {
  DETAILS,
  KNOWN,
  LEAK,
  NOISE,
  OWN_FILES,
  QUOTA,
  report,
  SLOW,
  SPOOL,
  STALE,
  TOKEN,
  UNKNOWN,
  VAGUE,
  WAITING,
} from "./fixtures.js";
import { BOT, type MemoryIssue } from "./memory-github.js";
import { REPO, World } from "./world.js";

const RUNS = { seed: Number(process.env.PROPERTY_SEED ?? 20300101), numRuns: Number(process.env.PROPERTY_RUNS ?? 120) };

const [SPOOL_ENTRY, QUOTA_ENTRY] = ["spool-lock", "quota-full"].map((id) => `.github/dejabug/${id}.yml`);

const settings = fc.constantFrom(
  "",
  "stale: true",
  `stale: true\nlabels: { needs-details: ${WAITING} }`,
  "stale: true\nlabels: { stale: false }\nmin-confidence: likely",
  "stale: { days-before-stale: 3, close-issue-label: gone, labels-to-add-when-unstale: revived }",
  "stale: { days-before-stale: 1, only-awaiting-reporter: false, ignore-updates: true, remove-stale-when-updated: false }",
  "announce-fixes: true",
  "stael: true",
);
const body = fc.constantFrom(
  VAGUE,
  SPOOL,
  report(SPOOL, "2.1.0"),
  `${report(QUOTA)}\n\nIt worked on 1.9.0.`,
  ...[SPOOL, QUOTA, SLOW, NOISE, UNKNOWN, LEAK].map((log) => report(log)),
);
const command = fc.constantFrom(
  "",
  `\n${SPOOL}`,
  " wrong",
  " wrong quota-full",
  " confirm quota-full",
  " solved",
  " off",
  " on",
  " hlep",
);
const person = fc.constantFrom("reporter", "reporter", "maintainer", "bystander", "k8s-ci-robot");
const label = fc.constantFrom(WAITING, WAITING, "triage/solved", STALE, KNOWN, DETAILS, "lifecycle/frozen");

const act = fc.oneof(
  fc.constant(["label", WAITING]),
  fc.constant(["comment", "The left one.", "reporter"]),
  fc.tuple(fc.constant("comment"), fc.constantFrom("It still fails on Widget 2.1.0.", "I can't share the logs.")),
  fc.constantFrom(["tag"], ["relabel"], ["merge"]),
  fc.constantFrom(["renumberComments"], ["comment", LEAK]),
  fc.tuple(
    fc.constant("comment"),
    fc.constantFrom("/diagnose off", "/diagnose on", "/diagnose wrong"),
    fc.constant("maintainer"),
  ),
  fc.tuple(fc.constant("erase"), fc.constantFrom("diagnosis", "pointer", "credential")),
  fc.tuple(
    fc.constant("comment"),
    fc.oneof(
      body,
      command.map((rest) => `/diagnose${rest}`),
    ),
    person,
  ),
  fc.tuple(
    fc.constant("comment"),
    command.map((rest) => `/diagnose${rest}`),
    person,
  ),
  fc.tuple(fc.constant("edit"), body),
  fc.tuple(fc.constantFrom("label", "label", "unlabel"), label),
  fc.tuple(fc.constant("setState"), fc.constantFrom("open", "open", "closed")),
);
const turn = fc.record({
  acts: fc.oneof(fc.constant([]), fc.array(act, { minLength: 1, maxLength: 3 })),
  wait: fc.constantFrom(0, SECOND, HOUR, 8 * DAY, 15 * DAY, 15 * DAY),
  due: fc.constantFrom(true, true, false),
});
const story = fc.record({ settings, body, turns: fc.array(turn, { minLength: 1, maxLength: 14, size: "max" }) });
/** Chance seldom gets through all of this. */
const FAILED_UPGRADE = {
  settings: "",
  body: report(SPOOL),
  turns: [[], [["tag"]], [["comment", "It still fails on 2.1.0."]], [["comment", "/diagnose solved"]]].map((acts) => ({
    acts,
    wait: SECOND,
    due: true,
  })),
};

/** What happens in the repository. Anything else is a method of the issue. */
const CHANGES = {
  tag: (world: World) => Object.assign(world.tags, { "v2.1.0": ["abc1001"] }),
  relabel(world: World) {
    const area = `labels: [area/${world.commits.length % 2}]`;
    for (const path of [SPOOL_ENTRY, QUOTA_ENTRY]) world.push({ [path]: `${OWN_FILES[path]}${area}` });
    world.push({});
  },
  merge: (world: World, issue: MemoryIssue) => world.fix(issue),
  erase(_: World, issue: MemoryIssue, kind: string) {
    const comment = issue.comments.find(({ body }) => body === issue.said(kind)[0]);
    if (comment) issue.deleteComment(comment, "maintainer");
  },
};

function worldWith(settings: string): World {
  const world = new World(settings);
  world.tags = { "v1.9.0": [], "v2.0.0": [] };
  world.push({});
  return world;
}

function play(world: World, issue: MemoryIssue, { acts, wait }) {
  for (const [method, ...values] of acts) {
    if (method in CHANGES) {
      CHANGES[method](world, issue, ...values);
      world.configs.forget(REPO);
    } else issue[method](...values);
    world.time += 3 * SECOND;
  }
  world.time += wait;
}

it("after a plan is applied, the next plan is empty", async () => {
  const seen = new Set<string>();
  await fc.assert(
    fc.asyncProperty(story, async ({ settings, body, turns }) => {
      const world = worldWith(settings);
      const issue = world.open(body);
      for (const turn of turns) {
        play(world, issue, turn);
        const { action, writes } = await world.look(issue, turn);
        for (const kind of [action, ...writes.flatMap(({ type, marker }) => [type, marker?.kind])]) seen.add(kind);
        expect((await world.look(issue, turn)).writes).toEqual([]);
      }
      issue.renumberComments();
      expect((await world.look(issue)).writes).toEqual([]);
      for (const kind of ["diagnosis", "regression", "shipped"]) expect(issue.said(kind).length).toBeLessThanOrEqual(1);
      expect(issue.said().join("\n")).not.toMatch(/^\s*\//m);
      expect(issue.said().join("\n")).not.toContain(TOKEN);
      if (issue.events.some(({ event, actor }) => event === "closed" && actor.login === BOT)) {
        expect(issue.said("warning")).not.toEqual([]);
      }
    }),
    { ...RUNS, examples: [[FAILED_UPGRADE]] },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "mark-stale",
      "unmark",
      "close",
      "reopen",
      "edit",
      "react",
      "regression",
      "shipped",
      "credential",
    ]),
  );
});

it("a plan that is interrupted after any write doubles nothing, and is completed", async () => {
  await fc.assert(
    fc.asyncProperty(story, fc.nat(3), async ({ settings, body, turns }, survived) => {
      const endings = [];
      for (const isInterrupted of [false, true]) {
        const world = worldWith(settings);
        const issue = world.open(body);
        for (const turn of turns) {
          play(world, issue, turn);
          const start = world.time;
          const failing = world.writes().length + survived + 1;
          world.after = () => (isInterrupted && world.writes().length === failing ? 502 : undefined);
          await world.look(issue, turn).catch(() => {});
          world.after = undefined;
          world.restart();
          world.time = start;
          await world.look(issue, turn);
        }
        const kinds = issue.said().map((text) => text.split(" ")[1]);
        endings.push({ kinds: kinds.sort(), labels: issue.labels.sort(), state: issue.state });
      }
      expect(endings[1]).toEqual(endings[0]);
    }),
    { ...RUNS, numRuns: RUNS.numRuns / 2, examples: [0, 1, 2].map((survived) => [FAILED_UPGRADE, survived]) },
  );
});
