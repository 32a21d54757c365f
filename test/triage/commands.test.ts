import { describe, expect, it } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/common/time.js";
import { KNOWN, QUOTA, report, SLOW, SPOOL, UNKNOWN } from "./fixtures.js";
import { World } from "./world.js";

describe("/diagnose", () => {
  it("is answered once, also after an edit and a restart", async () => {
    const world = new World();
    const issue = await world.answered(report(SPOOL));
    expect(await world.say(issue, "/diagnose", "bystander")).toMatch(/Likely cause.*2\.1\.0.*spool-lock/);
    const command = issue.comments[1];
    expect(world.reactions.get(command.id)).toBe("eyes");
    world.editComment(command, "/diagnose please");
    world.restart();
    expect((await world.look(issue)).writes).toEqual([]);
  });

  it("is answered when the reaction fails", async () => {
    const world = new World();
    world.before = (call) => (call.endsWith("/reactions") ? 500 : undefined);
    expect(await world.say(world.open(report(SPOOL)), "/diagnose")).toContain("spool-lock");
  });

  it("works on an old, closed issue", async () => {
    const world = new World();
    const issue = world.open(report(SPOOL), { state: "closed" });
    world.time += 100 * DAY;
    await world.say(issue, "/diagnose", "bystander");
    expect([issue.said("diagnosis").length, issue.state]).toEqual([1, "closed"]);
  });

  it("says what it read and what would help, and then follows the issue", async () => {
    const world = new World();
    const issue = world.open(report("It hangs."));
    world.time += 100 * DAY;
    expect(await world.say(issue, "/diagnose")).toMatch(/Widget 2\.0\.0[\s\S]*widget logs/);
    expect(issue.said()).toHaveLength(1);
    await world.say(issue, SPOOL);
    expect(issue.labels).toContain(KNOWN);
  });

  it("adds the reporter's log to the report, with one reply", async () => {
    const world = new World();
    const issue = await world.answered(report("It hangs."));
    await world.say(issue, `/diagnose\n${SPOOL}`);
    expect(issue.said()).toEqual([expect.stringContaining("dead process"), expect.stringContaining("spool-lock")]);
  });

  it.each([
    [report(SPOOL, "1.9.3"), /the same cause\*\*[\s\S]*1\.9\.3/],
    [report(QUOTA), /a different cause[\s\S]*quota/],
    [report(UNKNOWN, "1.9.3"), /can't tell[\s\S]*1\.9\.3/],
    ["Let's see what the bot thinks.", /I looked again/],
    ["The manual is at https://example.com/manual.", /I looked again/],
    ["\n> Your log shows: `error: it is locked`\n\nStill?", /I looked again/],
    [report(SLOW), /can't tell[\s\S]*quota/],
  ])("diagnoses somebody else's %j by itself", async (paste, expected) => {
    const world = new World();
    const issue = await world.answered(report(SPOOL));
    const before = issue.said("diagnosis");
    const reply = await world.say(issue, `/diagnose\n${paste}`, "bystander");
    expect(reply).toMatch(expected);
    expect(reply).not.toContain("/diagnose wrong");
    expect(issue.said("diagnosis")).toEqual(before);
  });

  it.each(["other[bot]", "k8s-ci-robot", "troll"])("isn't taken from %s", async (by) => {
    const world = new World("ignore-authors: troll");
    expect(await world.say(world.open(report(UNKNOWN)), "/diagnose", by)).toBeUndefined();
  });

  it("expires after 7 days", async () => {
    const world = new World();
    const issue = world.open(report(SPOOL));
    issue.comment("/diagnose");
    world.time += 7 * DAY;
    expect((await world.look(issue)).writes).toEqual([]);
  });
});

describe("/diagnose wrong", () => {
  it("reads the reporter's reason, which may hold the real error", async () => {
    const world = new World();
    const issue = await world.answered(report(SPOOL));
    await world.say(issue, "/diagnose wrong, it now says `tenant quota of 12 sprockets exceeded`");
    expect(issue.said("diagnosis")).toEqual([expect.stringContaining("Raise the quota")]);
  });

  it("withdraws the top finding and its label for good", async () => {
    const world = new World();
    const issue = await world.answered(report(`${SPOOL}\n${SLOW}`));
    issue.comment("/diagnose wrong");
    expect((await world.look(issue)).withdrawn).toEqual([{ id: "spool-lock", bundled: false }]);
    issue.comments.splice(1);
    world.restart();
    await world.say(issue, `/diagnose\n${SPOOL}`);
    expect(issue.said("diagnosis")[0]).toContain("quota");
    expect(issue.said().join()).not.toContain("spool locked");
    expect(issue.labels).not.toContain(KNOWN);
  });

  it("takes only one finding when it is interrupted", async () => {
    const world = new World();
    const issue = await world.answered(report(`${SPOOL}\n${SLOW}`));
    world.after = (call) => (call.startsWith("PATCH") ? 502 : undefined);
    await expect(world.say(issue, "/diagnose wrong")).rejects.toThrow();
    world.after = undefined;
    await world.look(issue);
    expect(issue.said()).toEqual([expect.stringContaining("quota"), expect.stringContaining("spool-lock")]);
  });

  it("takes the top finding when it comes before the bot has spoken", async () => {
    const world = new World();
    const issue = world.open(report(SPOOL));
    await world.say(issue, "/diagnose wrong");
    expect([issue.said(), issue.labels]).toEqual([[expect.stringContaining("Withdrawn")], ["bug"]]);
  });

  it.each([
    ["/diagnose wrong, kube-proxy is running fine", "spool-lock"],
    ["/diagnose wrong, quota-full is not it", "quota-full"],
  ])("tells a reason from an id in %j", async (command, id) => {
    const world = new World();
    const issue = await world.answered(report(SPOOL));
    expect(await world.say(issue, command)).toMatch(new RegExp(`Withdrawn.*${id}`, "s"));
  });

  it("takes a former id, and says when there is nothing to withdraw", async () => {
    const world = new World();
    const issue = await world.answered(report(SPOOL));
    expect(await world.say(issue, "/diagnose wrong stuck-spool", "triager")).toContain("spool-lock");
    expect(await world.say(issue, "/diagnose wrong")).toContain("no finding");
  });
});

describe("maintainers' commands", () => {
  it("confirm pins an entry that didn't match, until it is withdrawn", async () => {
    const world = new World();
    const issue = await world.answered(report(UNKNOWN));
    await world.say(issue, "/diagnose confirm spool-lock", "triager");
    await world.say(issue, "Thanks.");
    expect([issue.said("diagnosis"), issue.labels]).toEqual([[expect.stringContaining("2.1.0")], ["bug", KNOWN]]);
    await world.say(issue, "/diagnose wrong", "triager");
    expect(issue.labels).toEqual(["bug"]);
    await world.say(issue, "/diagnose confirm spool-lock", "triager");
    expect(issue.labels).toContain(KNOWN);
  });

  it("off silences the bot, and on wakes it without answering what was said between", async () => {
    const world = new World();
    const issue = await world.answered(report(SPOOL));
    await world.say(issue, "/diagnose off", "maintainer");
    world.calls = [];
    issue.edit(report(QUOTA));
    await world.say(issue, "/diagnose");
    expect(world.writes()).toEqual([]);
    await world.say(issue, "/diagnose on", "maintainer");
    await world.look(issue);
    expect(issue.said("diagnosis")[0]).toContain("quota");
    expect(issue.said("reply")).toHaveLength(2);
  });

  it("learn replies with the draft", async () => {
    const world = new World("maintainers: [friend]");
    expect(await world.say(world.open(report(QUOTA)), "/diagnose learn", "friend")).toContain("Here is a draft");
  });

  it.each([
    ["confirm quota-full", "reporter"],
    ["off", "reporter"],
    ["on", "bystander"],
    ["learn", "reporter"],
    ["wrong", "bystander"],
  ])("%s is refused to the %s", async (command, by) => {
    const world = new World();
    const issue = await world.answered(report(SPOOL));
    const before = issue.said("diagnosis");
    expect(await world.say(issue, `/diagnose ${command}`, by)).toMatch(/Only .*maintainers/);
    expect(issue.said("diagnosis")).toEqual(before);
  });

  it("aren't refused because the role couldn't be read", async () => {
    const world = new World();
    const issue = world.open(report(UNKNOWN));
    world.before = (call) => (call.endsWith("/permission") ? 502 : undefined);
    await expect(world.say(issue, "/diagnose off", "maintainer")).rejects.toThrow();
    expect(issue.said()).toEqual([]);
  });
});

it.each([
  ["help", "/diagnose confirm <id>"],
  ["wrnog", "Did you mean `/diagnose wrong`?"],
  ["xyzzy", "/diagnose confirm <id>"],
  ["confirm spool-lok", "Did you mean `/diagnose confirm spool-lock`?"],
  ["confirm", "Name the entry"],
  ["confirm @everyone-#1", "There is no entry"],
])("/diagnose %s gets help, and no side effect", async (rest, expected) => {
  const world = new World();
  const reply = await world.say(world.open(report(UNKNOWN)), `/diagnose ${rest}`, "maintainer");
  expect(reply).toContain(expected);
  expect(reply).not.toMatch(/^\s*\/|@\w|#\d/m);
});

describe("limits", () => {
  it("allow 5 answers on an issue in an hour and one notice, and don't hold maintainers", async () => {
    const world = new World();
    const issue = world.open(report(UNKNOWN));
    for (let count = 0; count < 9; count++) await world.say(issue, "/diagnose", `person-${count}`);
    expect([issue.said("reply").length, issue.said("limit").length, world.reactions.size]).toEqual([5, 1, 5]);
    world.time += 2 * HOUR;
    expect((await world.look(issue)).writes).toEqual([]);
    for (let count = 0; count < 7; count++) expect(await world.say(issue, "/diagnose", "triager")).toBeDefined();
    expect(await world.say(issue, "/diagnose")).toBeDefined();
  });

  it("are judged at each command's own time", async () => {
    const world = new World();
    const issue = world.open(report(UNKNOWN));
    for (let count = 0; count < 8; count++) {
      issue.comment("/diagnose");
      world.time += 20 * MINUTE;
    }
    await world.look(issue);
    expect([issue.said("reply").length, issue.said("limit").length]).toEqual([8, 0]);
  });

  it.each(["at once", "across restarts"])("allow 20 in a repository, %s", async (how) => {
    const world = new World();
    const issues = Array.from({ length: 25 }, () => world.open(report(UNKNOWN)));
    for (const issue of issues) issue.comment("/diagnose");
    if (how === "at once") await Promise.all(issues.map((issue) => world.look(issue)));
    for (const issue of issues) {
      world.restart();
      await world.look(issue);
    }
    const count = (kind: string) => issues.flatMap((issue) => issue.said(kind)).length;
    expect([count("reply"), count("limit")]).toEqual([20, 1]);
  });
});
