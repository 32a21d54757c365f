import { describe, expect, it } from "vitest";
import { SentInMemory } from "../../src/adapters/github/lag.js";
import { DAY, HOUR, MINUTE } from "../../src/common/time.js";
import { postedByDeleted } from "../../src/triage/thread/posted.js";
import { historyWith } from "../support/advice.js";
import {
  DETAILS,
  KNOWN,
  LEAK,
  OWN_FILES,
  QUOTA,
  REGRESSION,
  report,
  SLOW,
  SPOOL,
  STALE,
  TOKEN,
  UNKNOWN,
  VAGUE,
  WAITING,
} from "./fixtures.js";
import { BOT } from "./memory-github.js";
import { World } from "./world.js";

const EARLIER = {
  number: 7,
  title: "Calibration fails",
  url: "https://github.com/acme/widget/issues/7",
  outcome: { state: "fixed", by: "https://github.com/acme/widget/pull/8" },
  strong: true,
};

describe("a deleted comment without a label", () => {
  it.each(["the host's memory", "the timeline"])("stays deleted by %s, until /diagnose", async (by) => {
    const world = new World();
    const options = by === "the timeline" ? {} : { sent: new SentInMemory() };
    const issue = world.open(report(SLOW));
    await world.look(issue, options);
    expect([issue.said().length, issue.labels]).toEqual([1, ["bug"]]);

    world.time += MINUTE;
    issue.deleteComment(issue.comments[0], by === "the timeline" ? "maintainer" : undefined);
    for (const body of [SLOW, SPOOL]) {
      issue.edit(report(body));
      expect((await world.look(issue, options)).skipped).toBe("the bot's comment was deleted");
      world.time += 2 * DAY;
    }
    issue.comment("/diagnose");
    await world.look(issue, options);
    expect(issue.said("diagnosis")).toHaveLength(1);
  });

  it("is remembered once it has been seen, whoever posted it", async () => {
    const [world, sent] = [new World(), new SentInMemory()];
    const issue = await world.answered(report(SLOW));
    await world.look(issue, { sent });
    issue.deleteComment(issue.comments[0]);
    expect((await world.look(issue, { sent })).writes).toEqual([]);
  });

  it.each([
    ["reporter", 1],
    ["bystander", 1],
    ["k8s-ci-robot", 1],
    [BOT, 1],
    ["ghost", 0],
    ["acme", 0],
  ])("after a deletion by %s, the first answer is posted %d times", async (by, count) => {
    const world = new World();
    const issue = world.open(report(SLOW));
    world.time += MINUTE;
    issue.deleteComment(issue.comment("Never mind.", by), by);
    await world.look(issue);
    expect(issue.said()).toHaveLength(count);
  });

  it("is told from a person's copy of it", async () => {
    const [body] = (await new World().answered(report(SLOW))).said();
    const by = (login: string, isBot: boolean) =>
      postedByDeleted({ author: { login, isBot }, body, createdAt: 5 }, BOT);
    expect([by(BOT, true), by("reporter", false)]).toEqual([{ diagnosis: 5 }, {}]);
  });

  it.each([
    ["pointer", report(SPOOL)],
    ["credential", LEAK],
  ])("goes for a %s reply too", async (kind, comment) => {
    for (const by of [undefined, "maintainer"]) {
      const world = new World();
      const options = by ? {} : { sent: new SentInMemory() };
      const issue = await world.answered(VAGUE);
      issue.comment(comment);
      await world.look(issue, options);
      expect(issue.said(kind)).toHaveLength(1);
      world.time += MINUTE;
      issue.deleteComment(issue.comments.at(-1), by);
      expect((await world.look(issue, options)).writes).toEqual([]);
    }
  });
});

describe("/diagnose wrong without a finding", () => {
  it.each([
    ["links", report(UNKNOWN), []],
    ["questions", VAGUE, [DETAILS]],
    ["a notice", `${report(UNKNOWN)}\n\nIt worked on 1.9.0.`, [REGRESSION]],
  ])("dismisses %s for good, and still names a cause", async (what, body, labels) => {
    const world = new World(undefined, what === "links" ? { history: historyWith([EARLIER]) } : {});
    world.tags = { "v1.9.0": [], "v2.0.0": [] };
    const issue = await world.answered(body);
    expect([issue.said().length, issue.labels]).toEqual([1, ["bug", ...labels]]);
    expect(await world.say(issue, "/diagnose wrong")).toContain("Withdrawn");
    expect(await world.say(issue, "/diagnose wrong")).toContain("nothing else to withdraw");

    issue.comments.splice(1);
    await world.say(issue, "/diagnose");
    expect([issue.said("diagnosis"), issue.labels]).toEqual([[expect.stringContaining("no longer applies")], ["bug"]]);
    await world.say(issue, report(QUOTA));
    expect(issue.said("diagnosis")[0]).toContain("Raise the quota");
    expect(issue.said("diagnosis")[0]).not.toMatch(/Earlier issues|please add|Worked before/);
  });

  it("leaves the warning of a credential that is added later", async () => {
    const world = new World();
    const issue = await world.answered(VAGUE);
    await world.say(issue, "/diagnose wrong");
    await world.look(issue.edit(`${VAGUE}\n\ntoken: ${TOKEN}`));
    expect(issue.said("diagnosis")[0]).toMatch(/credential/i);
  });

  it("also when it comes before the bot has spoken", async () => {
    const world = new World();
    const issue = world.open(VAGUE);
    await world.say(issue, "/diagnose wrong");
    await world.look(issue);
    expect([issue.said(), issue.labels]).toEqual([[expect.stringContaining("Withdrawn")], ["bug"]]);
  });

  it("has nothing to withdraw where the bot is silent", async () => {
    const world = new World();
    expect(await world.say(await world.answered(report(UNKNOWN)), "/diagnose wrong")).toContain("nothing else");
  });
});

describe("/diagnose off", () => {
  it.each([
    ["questions", VAGUE, "open"],
    ["a cause", report(SPOOL), "open"],
    ["a cause on a closed issue", report(SPOOL), "closed"],
  ])("takes back %s with the labels, and on restores them", async (_, body, state) => {
    const world = new World();
    world.files[".github/dejabug/spool-lock.yml"] =
      `${OWN_FILES[".github/dejabug/spool-lock.yml"]}labels: [area/spool]`;
    const issue = (await world.answered(body)).setState(state);
    const shown = () => [issue.said("diagnosis")[0].replace(/.*\n/, ""), [...issue.labels]];
    const before = shown();
    // More often than unasked updates are allowed.
    for (let round = 0; round < 6; round++) {
      await world.say(issue, "/diagnose off", "maintainer");
      expect(shown()).toEqual([expect.stringMatching(/^I've taken back[^\n]*$/), ["bug"]]);
      await world.say(issue, "/diagnose on", "maintainer");
      expect(shown()).toEqual(before);
    }
    expect(issue.said()).toHaveLength(13);
  });

  it("leaves people's labels, and on puts back none that they removed", async () => {
    const world = new World();
    const issue = (await world.answered(VAGUE)).unlabel(DETAILS).label(KNOWN);
    for (const command of ["off", "on"]) {
      await world.say(issue, `/diagnose ${command}`, "maintainer");
      expect(issue.labels).toEqual(["bug", KNOWN]);
    }
  });

  it("removes the bot's stale mark, so that closing takes a new warning", async () => {
    const world = new World("stale: true");
    const issue = world.open(report(UNKNOWN)).label(WAITING);
    await world.sweepAfter(100);
    expect(issue.labels).toContain(STALE);
    await world.say(issue, "/diagnose off", "maintainer");
    expect(issue.labels).toEqual(["bug", WAITING]);
    await world.say(issue, "/diagnose on", "maintainer");
    expect(await world.sweepAfter(100)).toEqual(["mark-stale"]);
  });
});

describe("when a transfer gives the comments new ids", () => {
  it("old commands keep their effect and get no second reply, and new ones are answered", async () => {
    const world = new World();
    const issue = await world.answered(VAGUE);
    await world.say(issue, report(`${SPOOL}\n${SLOW}`));
    for (const command of ["wrong", "help", "off", "on"]) await world.say(issue, `/diagnose ${command}`, "maintainer");
    issue.renumberComments();
    expect((await world.look(issue)).writes).toEqual([]);
    expect(await world.say(issue, "/diagnose")).toMatch(/^(?!.*spool-lock).*quota-full/s);
    expect([issue.said("reply").length, issue.said("pointer").length]).toEqual([5, 1]);
  });

  it.each(["a new comment", "an edit"])(
    "a comment from before the questions in %s doesn't answer them",
    async (how) => {
      const world = new World();
      const issue = how === "an edit" ? await world.answered(report(QUOTA)) : world.open(VAGUE);
      issue.edit(VAGUE);
      issue.comment("I followed https://example.com/manual");
      await world.look(issue);
      issue.renumberComments();
      await world.look(issue);
      expect(issue.labels).toContain(DETAILS);
      await world.say(issue, "I can't share the logs.");
      expect(issue.labels).not.toContain(DETAILS);
    },
  );

  it("a comment from before the closure doesn't reopen the issue", async () => {
    const world = new World("stale: true");
    const issue = world.open(report(UNKNOWN));
    await world.say(issue, "It is the left one.");
    issue.label(WAITING);
    expect([...(await world.sweepAfter(100)), ...(await world.sweepAfter(100))]).toEqual(["mark-stale", "close"]);
    issue.renumberComments();
    expect((await world.look(issue)).writes).toEqual([]);
    await world.say(issue, "It still happens.");
    expect(issue.state).toBe("open");
  });
});

describe("a credential in a later comment", () => {
  it.each([
    ["beside a diagnosis comment", report(SPOOL), () => {}],
    ["after a maintainer's answer", report(UNKNOWN), (issue) => issue.comment("Please post the log.", "maintainer")],
    ["on a closed issue", report(SPOOL), (issue) => issue.setState("closed")],
  ])("gets one reply %s, which doesn't repeat it", async (_, body, prepare) => {
    const world = new World();
    const issue = await world.answered(body);
    prepare(issue);
    const comment = issue.comment(LEAK);
    await world.look(issue);
    world.time += 2 * HOUR;
    world.editComment(comment, `${LEAK}\nThat is all.`);
    await world.look(issue);
    expect(issue.said("credential")).toEqual([expect.stringContaining(`#issuecomment-${comment.id}`)]);
    expect(issue.said().join()).not.toContain(TOKEN.slice(4, 12));
  });

  it("gets one for a file that it links to", async () => {
    const files = [{ name: "widget.log", text: LEAK, comment: 0 }];
    const attachments = async (_, { comments }) => ({
      files: files.slice(0, comments.length),
      unread: [],
      incomplete: false,
    });
    const world = new World(undefined, { attachments });
    const issue = await world.answered(report(SPOOL));
    await world.say(issue, "The log is attached.");
    expect(issue.said("credential")).toHaveLength(1);
  });

  it("gets at most one an hour", async () => {
    const world = new World();
    const issue = await world.answered(report(SPOOL));
    for (let count = 0; count < 5; count++) {
      await world.say(issue, LEAK);
      world.time += 25 * MINUTE;
    }
    await world.look(issue);
    expect(issue.said("credential")).toHaveLength(2);
  });

  it("gets none when a new diagnosis comment says so, even once that is deleted", async () => {
    const world = new World();
    const issue = await world.answered(report(UNKNOWN));
    await world.say(issue, LEAK);
    await world.look(issue);
    expect(issue.said()).toEqual([expect.stringMatching(/^<!-- dejabug:diagnosis.*live credential/s)]);
    issue.deleteComment(issue.comments.at(-1), "maintainer");
    expect((await world.look(issue)).writes).toEqual([]);
  });

  it.each([
    ["it is old", { days: 8 }],
    ["it is from before the App", { installedAt: new Date("2030-01-02"), days: 2 }],
    ["it is somebody else's", { by: "bystander" }],
    ["the bot is off", { before: "/diagnose off" }],
  ])("gets none when %s", async (_, { days = 0, installedAt, by, before }) => {
    const world = new World();
    const issue = await world.answered(report(SPOOL));
    if (before) issue.comment(before, "maintainer");
    issue.comment(LEAK, by);
    world.time += days * DAY;
    world.context.installedAt = installedAt;
    await world.look(issue);
    expect(issue.said("credential")).toEqual([]);
  });
});
