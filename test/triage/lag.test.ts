import { describe, expect, it } from "vitest";
import { Lagging, SentInMemory } from "../../src/adapters/github/lag.js";
import { MINUTE, SECOND } from "../../src/common/time.js";
import { KNOWN, report, SPOOL, UNKNOWN, WAITING } from "./fixtures.js";
import { BOT, type MemoryIssue } from "./memory-github.js";
import { World } from "./world.js";

/** Takes the issue's last comment out of sight. Returns a way to bring it back. */
function hideLastComment(issue: MemoryIssue) {
  const comment = issue.comments.pop();
  return () => issue.comments.push(comment);
}

describe("a read that trails", () => {
  it("a webhook is made again, and only later taken for a deleted issue", async () => {
    const world = new World();
    const issue = world.open(report(SPOOL));
    const event = { at: world.time };
    world.before = () => 404;
    await expect(world.look(issue, { event })).rejects.toBeInstanceOf(Lagging);
    world.time += 15 * SECOND;
    await expect(world.look(issue, { event })).rejects.toMatchObject({ status: 404 });
  });

  it.each([
    ["an edit", (at: number) => ({ at, updatedAt: at + SECOND })],
    ["a person's comment", (at: number) => ({ at, comment: 99 })],
  ])("%s holds the answer back for five seconds at most", async (_, eventAt) => {
    const world = new World();
    const issue = world.open(report(SPOOL));
    const event = eventAt(world.time);
    await expect(world.look(issue, { event })).rejects.toBeInstanceOf(Lagging);
    world.time = event.at + 5 * SECOND;
    await world.look(issue, { event });
    expect(issue.said()).toHaveLength(1);
  });

  it("the bot's comment neither doubles it nor passes for its deletion, and delays nothing once it shows", async () => {
    const [world, sent] = [new World(), new SentInMemory()];
    const issue = world.open(report(SPOOL));
    await world.look(issue, { sent });
    const show = hideLastComment(issue);
    await expect(world.look(issue, { sent })).rejects.toBeInstanceOf(Lagging);

    show();
    issue.comment("/diagnose help");
    world.time -= 2 * SECOND;
    await world.look(issue, { sent });
    expect([issue.said("diagnosis").length, issue.said("reply").length]).toEqual([1, 1]);
  });

  it.each([3, 9, 12, Number.POSITIVE_INFINITY])(
    "a comment that shows %d s after a 502 ends as one",
    async (seconds) => {
      const [world, sent] = [new World(), new SentInMemory()];
      const issue = world.open(report(SPOOL));
      world.after = (call) => (call.startsWith("POST") ? 502 : undefined);
      await expect(world.look(issue, { sent })).rejects.toMatchObject({ status: 502 });
      world.after = undefined;
      const show = hideLastComment(issue);
      for (let waited = 2; waited < 20; waited += 2) {
        if (waited >= seconds && waited < seconds + 2) show();
        await world.look(issue, { sent }).catch((error) => expect(error).toBeInstanceOf(Lagging));
      }
      expect([issue.said().length, issue.labels]).toEqual([1, ["bug", KNOWN]]);
      expect(world.writes().filter((call) => call.endsWith("/comments"))).toHaveLength(seconds < 20 ? 1 : 2);
    },
  );
});

describe("a double", () => {
  it("of an answer or a reply loses its newer copy at the next look", async () => {
    const world = new World();
    const issue = await world.answered(report(SPOOL));
    await world.say(issue, "/diagnose help");
    await world.say(issue, "/diagnose help");
    const before = [...issue.comments];
    for (const body of issue.said()) issue.comment(body, BOT);
    const quoted = issue.comment(issue.said()[0], "bystander");
    await world.look(issue);
    expect(issue.comments).toEqual([...before, quoted]);
  });

  it("of a warning goes too, but a second warning after a reply is none", async () => {
    const world = new World(`stale: [{ only-labels: ${WAITING}, days-before-stale: 0 }]`);
    const issue = world.open(report(UNKNOWN)).label(WAITING);
    await world.sweepAfter(0);
    world.time += MINUTE;
    await world.say(issue, "I see it too.", "bystander");
    await world.sweepAfter(0);
    const before = [...issue.comments];
    expect(issue.said("warning")).toHaveLength(2);
    issue.comment(issue.said("warning")[1], BOT);
    await world.look(issue);
    expect(issue.comments).toEqual(before);
  });

  it("that can't be deleted fails nothing", async () => {
    const world = new World();
    const issue = await world.answered(report(SPOOL));
    issue.comment(issue.said()[0], BOT);
    world.before = (call) => (call.startsWith("DELETE") ? 403 : undefined);
    expect(await world.say(issue, "/diagnose help")).toContain("/diagnose");
  });
});
