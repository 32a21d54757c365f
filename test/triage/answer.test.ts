import { describe, expect, it } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/common/time.js";
import type { RelatedIssue } from "../../src/history/types.js";
import { historyWith } from "../support/advice.js";
import { DETAILS, KNOWN, NOISE, QUOTA, REGRESSION, report, SLOW, SPOOL, UNKNOWN, VAGUE } from "./fixtures.js";
import { World } from "./world.js";

describe("the diagnosis comment", () => {
  it("is posted once, with its label", async () => {
    const world = new World();
    const issue = world.open(report(SPOOL));
    const { newFindings } = await world.look(issue);
    expect(newFindings).toMatchObject([{ id: "spool-lock", confidence: "likely", bundled: false }]);
    expect(issue.said()).toEqual([expect.stringContaining("2.1.0")]);
    expect(issue.labels).toEqual(["bug", KNOWN]);
    expect(await world.look(issue)).toMatchObject({ writes: [], skipped: "nothing changed", newFindings: [] });
  });

  it.each([
    ["a regression", report(SPOOL, "2.1.0"), [REGRESSION]],
    ["a possible cause", report(SLOW), []],
    ["noise", report(NOISE), []],
  ])("labels %s", async (_, body, labels) => {
    const issue = await new World().answered(body);
    expect(issue.said()).toHaveLength(1);
    expect(issue.labels).toEqual(["bug", ...labels]);
  });

  it("follows edits, also when they remove the grounds", async () => {
    const world = new World();
    const issue = await world.answered(report(SPOOL));
    issue.edit(report(SPOOL, "2.2.0"));
    await world.look(issue);
    expect(issue.labels).toEqual(["bug", REGRESSION]);
    issue.edit(report(UNKNOWN));
    await world.look(issue);
    expect(issue.said()).toEqual([expect.stringContaining("no longer applies")]);
    expect(issue.labels).toEqual(["bug"]);
  });

  it("isn't written for an edit that changes nothing", async () => {
    const world = new World();
    const issue = await world.answered(report(SPOOL));
    issue.edit(`${issue.body}\n\nThanks for any help.`);
    expect((await world.look(issue)).writes).toEqual([]);
  });

  it("is pointed to once when the reporter's comment yields the cause, and not after an edit", async () => {
    const world = new World();
    const [replied, edited] = [await world.answered(VAGUE), await world.answered(VAGUE)];
    await world.say(replied, report(SPOOL));
    await world.say(replied, QUOTA);
    expect(replied.said("pointer")).toEqual([expect.stringContaining(`#issuecomment-${replied.comments[0].id}`)]);

    await world.say(edited, "I'll update the post.");
    edited.edit(report(SPOOL));
    await world.look(edited);
    expect(edited.said()).toEqual([expect.stringContaining("spool locked")]);
  });

  it("rests on nobody's words but the reporter's", async () => {
    const world = new World();
    const issue = await world.answered(report(UNKNOWN));
    await world.say(issue, SPOOL, "bystander");
    await world.say(issue, SPOOL, "k8s-ci-robot");
    expect(world.writes()).toEqual([]);
  });

  it("isn't taken over by a forged marker", async () => {
    const world = new World();
    const original = await world.answered(report(QUOTA));
    const issue = world.open(report(SPOOL));
    const forged = issue.comment(original.said()[0], "bystander");
    await world.look(issue);
    expect(issue.said()).toHaveLength(1);
    expect(forged.body).toBe(original.said()[0]);
  });

  it("is recognised under a configured identity, beyond the first page of comments", async () => {
    const world = new World("bot-identities: ['github-actions[bot]']");
    const issue = world.open(report(SPOOL));
    for (let count = 0; count < 120; count++) issue.comment("+1", "k8s-ci-robot");
    await world.look(issue);
    issue.comments.at(-1).user.login = "github-actions[bot]";
    expect((await world.look(issue)).writes).toEqual([]);
  });

  it("is left as it is when a newer release wrote it", async () => {
    const world = new World();
    const issue = await world.answered(report(SPOOL));
    issue.comments[0].body = issue.comments[0].body.replace(" v1 ", " v2 ");
    issue.edit(report(QUOTA));
    expect((await world.look(issue)).skipped).toMatch(/newer release/);
  });

  it("doesn't come back unasked once it is deleted", async () => {
    const world = new World();
    const issue = await world.answered(report(SPOOL));
    issue.deleteComment(issue.comments[0]);
    await world.look(issue);
    expect([issue.said(), issue.labels]).toEqual([[], ["bug"]]);
    await world.say(issue, "/diagnose");
    expect(issue.said("diagnosis")).toHaveLength(1);
  });

  it.each([
    ["a cause", report(SPOOL)],
    ["questions", VAGUE],
  ])("costs at most 6 calls with %s, a refresh of the settings included", async (_, body) => {
    const world = new World();
    await world.answered(report(UNKNOWN));
    world.calls = [];
    world.time += HOUR;
    expect((await world.answered(body)).said()).toHaveLength(1);
    expect(world.calls.length).toBeLessThanOrEqual(6);
  });
});

describe("silence", () => {
  it.each([
    ["nothing useful", { body: report(UNKNOWN) }, ""],
    ["pull request", { more: { pull_request: {} } }, ""],
    ["locked", { more: { locked: true } }, ""],
    ["transferred", { more: { repository_url: "https://github.invalid/repos/acme/other" } }, ""],
    ["closed", { state: "closed" }, ""],
    ["a bot opened", { author: "renovate[bot]" }, ""],
    ["a bot opened", { author: "k8s-triage-robot" }, ""],
    ["a bot opened", { author: "ci-user" }, "automation-accounts: [CI-User]"],
    ["its author", {}, "ignore-authors: ['@Reporter']"],
    ["its labels", {}, "ignore-labels: [Bug]"],
    ["start date", {}, "start-date: 2030-01-02"],
    ["nothing useful", { body: report(SLOW) }, "min-confidence: likely"],
    ["nothing useful", {}, "disabled-entries: [stuck-spool]"],
  ])("is kept and explained: %s", async (reason, fields, settings) => {
    const world = new World(settings);
    await world.answered(report(SPOOL), fields);
    expect(world.writes()).toEqual([]);
    expect(world.logs.at(-1)).toMatchObject({ reason: expect.stringContaining(reason), issue: 1 });
  });

  it("is kept on the backlog, unless the start date says otherwise", async () => {
    const world = new World();
    world.context.installedAt = new Date(world.time + HOUR);
    const issue = await world.answered(report(SPOOL));
    expect(issue.said()).toEqual([]);
    world.configure("start-date: 2029-12-01");
    await world.look(issue);
    expect(issue.said()).toHaveLength(1);
  });

  it("is kept after 7 days, but an answered issue stays up to date", async () => {
    const world = new World();
    const [answered, unseen] = [await world.answered(report(SPOOL)), world.open(report(SPOOL))];
    world.time += 7 * DAY;
    answered.comment("Looking into it.", "maintainer");
    answered.edit(report(QUOTA));
    await Promise.all([world.look(answered), world.look(unseen)]);
    expect([answered.said(), unseen.said()]).toEqual([[expect.stringContaining("quota")], []]);
  });

  it.each([
    ["triager", "Which version?", 0],
    ["triager", "/kind bug", 1],
    ["triager", "/retitle The spool stays locked\r\n/good-first-issue\r\n/transfer-issue gadget", 1],
    ["triager", "/healthz returns 500 for me too", 0],
    ["bystander", "Which version?", 1],
  ])("after %s said %j, there are %i comments", async (by, words, count) => {
    const world = new World();
    const issue = world.open(report(SPOOL));
    await world.say(issue, words, by);
    expect(issue.said()).toHaveLength(count);
  });

  it("is kept in a dry run, which logs the plan and none of the report", async () => {
    const world = new World("dry-run: true");
    await world.say(world.open(report(SPOOL)), "/diagnose");
    expect(world.writes()).toEqual([]);
    expect(world.logs.at(-1).plan).toContain(`add ${KNOWN}`);
    expect(JSON.stringify(world.logs)).not.toContain("dead process");
  });
});

describe("labels", () => {
  it("aren't put back once somebody removed them", async () => {
    const world = new World();
    const issue = await world.answered(report(SPOOL));
    issue.unlabel(KNOWN);
    issue.edit(report(QUOTA));
    await world.look(issue);
    expect(issue.labels).toEqual(["bug"]);
  });

  it("stay if somebody else added them", async () => {
    const world = new World();
    const issue = await world.answered(report(SLOW));
    issue.label(KNOWN);
    await world.look(issue);
    expect(issue.labels).toContain(KNOWN);
  });

  it("can be renamed or turned off", async () => {
    const world = new World("labels: { known-cause: déjà vu, needs-details: false }");
    expect((await world.answered(report(SPOOL))).labels).toEqual(["bug", "déjà vu"]);
    expect((await world.answered(VAGUE)).labels).toEqual(["bug"]);
  });
});

describe("asking", () => {
  it("names what is missing with its command, and only once", async () => {
    const world = new World();
    const issue = await world.answered(VAGUE);
    expect(issue.said()[0]).toMatch(/widget version[\s\S]*widget logs/);
    expect(issue.said()[0]).toMatch(/secrets|passwords/);
    expect(issue.labels).toContain(DETAILS);

    await world.say(issue, "Try rebooting.", "bystander");
    await world.say(issue, "/kind bug");
    expect(issue.labels).toContain(DETAILS);
    await world.say(issue, "I can't get at that machine.");
    expect(issue.labels).toEqual(["bug"]);

    issue.deleteComment(issue.comments.at(-1));
    expect((await world.look(issue)).writes).toEqual([]);
  });

  it("ends when an edit adds evidence, and doesn't start again", async () => {
    const world = new World();
    const issue = await world.answered(VAGUE);
    for (const body of [UNKNOWN, VAGUE]) {
      issue.edit(body);
      await world.look(issue);
      expect(issue.labels).toEqual(["bug"]);
    }
  });

  it("goes on when a withdrawn finding takes only some of the questions along", async () => {
    const world = new World();
    world.files[".github/dejabug/pack.yml"] = world.files[".github/dejabug/pack.yml"].replace(
      "needs:",
      "  widget-quota: { what: The quota, command: widget quota, given: [{ log: quota is }] }\nneeds:",
    );
    world.files[".github/dejabug/quota-full.yml"] += "ask: [widget-quota, widget-version]";
    const issue = await world.answered("It says that sprocket allocation is slow.");
    expect(issue.said()[0]).toContain("widget quota");
    await world.say(issue, "/diagnose wrong", "maintainer");
    expect(issue.said()[0]).not.toContain("widget quota");
    expect((await world.look(issue)).writes).toEqual([]);
    expect(issue.labels).toEqual(["bug", DETAILS]);
  });

  it("costs a new issue 6 calls at most, also when the settings have to be read again", async () => {
    const world = new World("stale: true");
    await world.answered(VAGUE);
    world.time += HOUR;
    world.calls = [];
    expect((await world.answered(VAGUE)).labels).toContain(DETAILS);
    expect(world.calls.length).toBeLessThanOrEqual(6);
  });

  it("wants the version that a verdict lacks", async () => {
    const issue = await new World().answered(SPOOL);
    expect(issue.said()[0]).toContain("widget version");
    expect(issue.labels).toEqual(["bug", KNOWN, DETAILS]);
  });

  it("doesn't want a log that is attached", async () => {
    const log = "[daemon.log](https://github.com/user-attachments/files/1/daemon.log)";
    expect((await new World().answered(report(log))).said()).toEqual([]);
  });

  it.each([
    ["a feature request", { labels: ["kind/feature"] }, ""],
    ["a docs issue", { labels: ["documentation"] }, ""],
    ["a maintainer's issue", { author: "triager" }, ""],
    ["a named maintainer's issue", {}, "maintainers: [reporter]"],
    ["a repository that turned it off", {}, "ask: false"],
  ])("spares %s", async (_, fields, settings) => {
    expect((await new World(settings).answered(VAGUE, fields)).said()).toEqual([]);
  });
});

describe("floods of edits", () => {
  it("get 5 updates an hour on an issue, and the last edit counts in the end", async () => {
    const world = new World();
    const issue = await world.answered(report(SPOOL));
    let retryAt: Date;
    for (let patch = 1; patch <= 12; patch++) {
      issue.edit(report(SPOOL, `2.0.${patch}`));
      ({ retryAt } = await world.look(issue));
    }
    expect(world.writes().filter((call) => call.startsWith("PATCH"))).toHaveLength(5);
    while (retryAt) {
      world.time = retryAt.getTime();
      ({ retryAt } = await world.look(issue));
    }
    expect(issue.said()[0]).toContain("2.0.12");
  });

  it("get 20 in a repository, across restarts", async () => {
    const world = new World();
    for (let count = 0; count < 8; count++) {
      const issue = await world.answered(report(SPOOL));
      for (let patch = 1; patch <= 3; patch++) {
        issue.edit(report(SPOOL, `2.0.${patch}`));
        await world.look(issue);
      }
      world.restart();
    }
    expect(world.writes().filter((call) => call.startsWith("PATCH"))).toHaveLength(20);
  });
});

describe("related issues", () => {
  const older: RelatedIssue = {
    number: 7,
    title: "The flange falls off",
    url: "https://github.com/acme/widget/issues/7",
    outcome: { state: "closed" },
    strong: true,
  };

  it.each([
    ["a strong match", true, "", 1],
    ["a weak match", false, "", 0],
    ["the setting off", true, "related-issues: false", 0],
  ])("alone, with %s", async (_, strong, settings, comments) => {
    const world = new World(settings, { history: historyWith([{ ...older, strong }]) });
    const issue = await world.answered(report(UNKNOWN));
    expect(issue.said()).toHaveLength(comments);
    expect([issue.state, issue.labels]).toEqual(["open", ["bug"]]);
  });

  it.each([async () => undefined, () => Promise.reject(new Error("down"))])(
    "stay while the history can't be read",
    async (similarTo) => {
      const world = new World("", { history: historyWith([older]) });
      const issue = await world.answered(report(UNKNOWN));
      world.context.history = () => ({ similarTo });
      issue.edit(report(SPOOL));
      await world.look(issue);
      expect(issue.said()[0]).toMatch(/spool locked[\s\S]*redirect\.github\.com\/acme\/widget\/issues\/7/);
    },
  );
});

describe("attachments", () => {
  const files = [{ name: "daemon.log", text: "widgetd: error: spool lock is held by a dead process" }];
  const attachments = async () => ({ files, unread: [], incomplete: false });

  it("are part of the report, unless they are turned off", async () => {
    expect((await new World("", { attachments }).answered(report(UNKNOWN))).labels).toContain(KNOWN);
    expect((await new World("attachments: false", { attachments }).answered(report(UNKNOWN))).said()).toEqual([]);
  });

  it("keep their finding through a failed download, which is tried again for a while", async () => {
    const world = new World("", { attachments });
    const issue = await world.answered(report(UNKNOWN));
    world.context.attachments = async () => ({ files: [], unread: ["daemon.log (timed out)"], incomplete: true });
    expect(await world.look(issue)).toMatchObject({ writes: [], retryAt: expect.any(Date) });
    world.time += 61 * MINUTE;
    expect(await world.look(issue)).toMatchObject({ writes: [], retryAt: undefined });
  });
});
