import { describe, expect, it } from "vitest";
import { changedIssues } from "../../src/adapters/github/changed-issues.js";
import { SentInMemory } from "../../src/adapters/github/lag.js";
import { commentHtml } from "../../src/comment/html.js";
import { DAY, HOUR, MINUTE } from "../../src/common/time.js";
import { readDigest } from "../../src/workflows/digest/digest.js";
import { keepDigest } from "../../src/workflows/digest/keep.js";
import { markerOf, memoryIn } from "../../src/workflows/digest/memory.js";
import { fenced, QUOTA, REGRESSION, report, SPOOL, UNKNOWN, VAGUE } from "../triage/fixtures.js";
import { BOT } from "../triage/memory-github.js";
import { REPO, World } from "../triage/world.js";

const TORN = fenced("error: compacting shard eu-3: ledger segment 12 overlaps its successor");

async function digestOf(world: World) {
  world.time += HOUR;
  return (await readDigest(REPO, await world.configs.get(REPO, world.context), world.context)).digest;
}

function keep(world: World) {
  world.time += DAY;
  world.restart();
  return keepDigest(REPO, world.context, { sent: new SentInMemory() });
}

async function sectionsOf(world: World) {
  const { regressions, answered, unanswered } = await digestOf(world);
  return Object.entries({ regressions, answered, unanswered }).flatMap(([name, items]) => items.map(() => name));
}

describe("whose turn it is", () => {
  const ASKED = "maintainer: Which kernel is that?";
  const ADVISED = "maintainer: Raise the limit in the settings.";
  it.each([
    [[], "unanswered"],
    [["bystander: +1", "bystander: Same here, any updates?", "reporter: Anyone?"], "unanswered"],
    [["maintainer: cc @triager", "maintainer: /area daemon", "k8s-ci-robot: This awaits triage."], "unanswered"],
    [["bystander: I had the same issue. Try a newer kernel."], undefined],
    [["maintainer: /assign"], undefined],
    [["reporter: /assign"], undefined],
    [[ASKED], undefined],
    [[ASKED, "reporter: The stock one."], "answered"],
    [[ASKED, "reporter: Thanks, it's 6.1."], "answered"],
    [[ASKED, "reporter: I can reproduce it on every kernel."], "answered"],
    [[ASKED, "reporter: The stock one.", "reporter: Thanks!"], "answered"],
    [[ASKED, "reporter: The stock one.", "bystander: Mine is a custom build, and fails."], "answered"],
    [[ASKED, "reporter: The stock one.", "triager: That one is known to be bad."], undefined],
    [[ASKED, "reporter: I'll check tomorrow."], undefined],
    [[ASKED, "reporter: > Which kernel is that?\n\nThanks!"], undefined],
    [[ASKED, `reporter: ${UNKNOWN}`, "reporter: Never mind, it works now."], undefined],
    [[ADVISED, "reporter: That is a good idea."], undefined],
    [[ADVISED, "reporter: Thanks, but it still stops."], "answered"],
    [["bystander: Which kernel is that?", "reporter: The stock one."], undefined],
  ])("%j: %s", async (comments, section) => {
    const world = new World();
    const issue = world.open(report(UNKNOWN));
    for (const comment of comments) issue.comment(comment.replace(/^\S+: /, ""), comment.split(":")[0]);
    expect(await sectionsOf(world)).toEqual(section ? [section] : []);
  });

  it("the bot's questions wait for the reporter, and its cause is an answer until it doesn't help", async () => {
    const world = new World();
    const issue = await world.answered(VAGUE);
    await world.say(issue, "I'll get the logs tomorrow.");
    expect(await sectionsOf(world)).toEqual([]);
    await world.say(issue, report(QUOTA));
    expect(await sectionsOf(world)).toEqual([]);
    await world.say(issue, "I raised it, and it still fails.");
    expect(await sectionsOf(world)).toEqual(["answered"]);
  });

  it("leaves out requests, flaky tests, maintainers' own issues, and what the bot ignores", async () => {
    const world = new World("ignore-labels: [flake]");
    const others = [
      { labels: ["enhancement"] },
      { labels: ["bug", "flake"] },
      { labels: ["bug", "triage/solved"] },
      { title: "Flaky test: the daemon stops" },
      { author: "renovate[bot]" },
      { more: { author_association: "MEMBER" } },
      { more: { locked: true } },
      { more: { pull_request: {} } },
    ];
    for (const fields of others) world.open(report(UNKNOWN), fields);
    expect(await sectionsOf(world)).toEqual([]);
  });

  it("finds a regression where the bot is silent, and drops one whose label was removed", async () => {
    const world = new World();
    const issue = world.open(report(SPOOL, "2.1.0"));
    expect((await digestOf(world)).regressions).toMatchObject([{ number: 1, entry: "spool-lock", version: "2.1.0" }]);
    await world.look(issue);
    expect(await sectionsOf(world)).toEqual(["regressions"]);
    issue.unlabel(REGRESSION);
    expect((await digestOf(world)).regressions).toEqual([]);
  });
});

it("marks an entry that is rejected, and not one that a single reporter rejects", async () => {
  const world = new World();
  const issues = [];
  for (const log of [SPOOL, SPOOL, SPOOL, SPOOL, QUOTA, QUOTA]) issues.push(await world.answered(report(log)));
  for (const issue of [issues[0], issues[4]]) {
    await world.say(issue, "/diagnose wrong");
    issue.comments[0].reactions = { "-1": 1 };
  }
  issues[5].comments[0].reactions = { "-1": 1 };
  issues[5].setState("closed");
  expect((await digestOf(world)).entries).toMatchObject([
    { id: "quota-full", shown: 2, withdrawn: 1, thumbsDown: 2, doesBadly: true },
    { id: "spool-lock", shown: 4, withdrawn: 1, thumbsDown: 1, doesBadly: false },
  ]);
});

it("a spike counts errors in replies, also on the next day, and ends after two weeks", async () => {
  const world = new World("digest: true");
  for (const author of ["ana", "ben", "cy"]) world.open(VAGUE, { author }).comment(TORN);
  for (const _ of ["first", "next"]) expect((await keep(world)).digest.spikes).toMatchObject([{ people: 3 }]);
  world.time += 14 * DAY;
  expect((await keep(world)).digest.spikes).toEqual([]);
});

it("suggests an entry only for a resolved report of a user's error", async () => {
  const world = new World();
  const log = (word: string) => fenced(`error: rotating journal j-1: ${word} footer has an unknown checksum type`);
  const advised = world.open(log("checkpoint"));
  advised.comment("You need to set the checksum option, since the journal was written by an older release.", "ana");
  advised.setState("closed");
  world.open(log("manifest")).setState("closed");
  world.fix(world.open(log("trailer"), { title: "Flaky test: rotation" }));
  world.fix(world.open(report(SPOOL)));
  world.fix(world.open(VAGUE));
  expect((await digestOf(world)).learnable).toMatchObject([
    { number: 1, command: "dejabug learn https://github.com/acme/widget/issues/1 --out .github/dejabug" },
  ]);
});

it("an issue's text stays text, and its secrets stay out", async () => {
  const world = new World("digest: true");
  const token = `ghp_${"a1B2".repeat(9)}`;
  const title = `@ana #7 GH-8 <img src=x> [a](https://github.com/a/b/issues/1) --> \`|\n/close ${token}`;
  const error = fenced(
    `error: compacting @ben \`#9\` </details> token=${token}: ledger segment overlaps its successor`,
  );
  for (const author of ["ana", "ben", "cy"]) world.open(error, { title, author });
  const { digest } = await keep(world);
  const text = world.issues.at(-1).body.replace(/^.*\n/, "");
  expect([digest.unanswered.length, digest.spikes.length]).toEqual([3, 1]);
  expect(text + JSON.stringify(digest)).not.toContain(token);
  expect(text).not.toMatch(/@\w|(?<!\[)#\d|GH-\d|\/\/github\.com|-->|^\/close/m);
  expect(commentHtml(text).markup).not.toMatch(/<img|<\/details>|href="[^"]*\/a\/b/);
});

describe("the digest's issue", () => {
  it("is not triaged, swept or indexed, also under a person's token", async () => {
    const world = new World("digest: true\nstale: [{ days-before-stale: 1 }]", { identity: "maintainer" });
    world.open(report(SPOOL), { title: "spool lock is held by a dead process" }).comment("+1", "bystander");
    await keep(world);
    const digest = Object.assign(world.issues[1], { author: "maintainer" });
    const copy = world.open(digest.body);
    for (const issue of [digest, copy]) issue.comment("Is this still needed?", "triager");
    expect(await world.say(digest, "/diagnose", "triager")).toBeUndefined();
    await world.sweepAfter(30);
    expect([digest.labels, digest.said(), copy.labels]).toEqual([[], [], ["bug", "lifecycle/stale"]]);
    const { value } = await changedIssues(world.client, REPO, 0).next();
    expect(value.issues.map(({ number }) => number)).not.toContain(digest.number);
  });

  it("is never somebody else's copy of it", async () => {
    const world = new World("digest: true");
    const forged = world.open(markerOf({ at: world.time + DAY }), { title: "Triage digest" }).setState("closed");
    expect(await keep(world)).toMatchObject({ result: "opened", number: forged.number + 1 });
  });

  it("survives an edit by hand, and closes a double", async () => {
    const world = new World("digest: true");
    await keep(world);
    const double = world.open(world.issues[0].body, { author: BOT });
    world.issues[0].edit("Notes for the rota");
    expect(await keep(world)).toMatchObject({ result: "edited", number: 1 });
    world.issues[0].edit("<!-- dejabug:digest v1 AAAA -->");
    expect(await keep(world)).toMatchObject({ result: "edited", number: 1 });
    expect(double.state).toBe("closed");
  });

  it("forgets the oldest issues when its marker would be too long", () => {
    const numbers = Array.from({ length: 20_000 }, (_, index) => index + 1);
    const notes = Object.fromEntries(numbers.map((number) => [number, { waitsSince: (number * 7919) ** 2 % 1e9 }]));
    const marker = markerOf({ at: 1, revision: "", notes, unread: [1], from: 0 });
    const { from, notes: kept, unread } = memoryIn(marker);
    expect(marker.length).toBeLessThan(31_000);
    expect([Object.keys(kept).map(Number), unread]).toEqual([numbers.slice(from - 1), []]);
  });
});

it("1,000 open issues cost at most 100 calls, and give what a fresh reading gives", { timeout: 300_000 }, async () => {
  const world = new World("digest: true");
  const [{ body: finding }] = (await world.answered(report(SPOOL))).comments;
  for (let count = 1; count < 1000; count++) {
    const issue = world.open(report(count % 2 ? UNKNOWN : SPOOL), { author: `user-${count}` });
    if (count % 2 === 0) issue.comment(finding, BOT);
    if (count % 5 > 0) issue.comment("Which kernel is that?", "maintainer");
    if (count % 50 === 1) issue.comment("The stock one.");
    world.time += 10 * MINUTE;
  }
  world.time += 100 * DAY;
  async function cost(): Promise<number> {
    world.calls = [];
    await keep(world);
    return world.calls.length;
  }
  const first = await cost();

  // From here on, comments on pull requests fill the repository's list.
  const pull = world.open("", { more: { pull_request: {} } });
  for (let count = 0; count < 500; count++) pull.comment("/retest", "maintainer");
  for (const issue of world.issues.slice(100, 125)) issue.comment("It still fails.");
  const next = await cost();
  expect([first, next].filter((calls) => calls > 100)).toEqual([]);

  const remembered = await digestOf(world);
  world.issues[1000].edit("");
  expect(remembered).toEqual(await digestOf(world));
  expect([remembered.unanswered.length, remembered.entries[0].shown, remembered.unread]).toEqual([100, 500, 0]);
});
