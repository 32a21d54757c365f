import { describe, expect, it, onTestFinished } from "vitest";
import { Clone } from "../../src/adapters/git/clone.js";
import { markRepository } from "../../src/adapters/store/repositories.js";
import { DAY, HOUR, MINUTE } from "../../src/common/time.js";
import { readMarker } from "../../src/triage/thread/marker.js";
import { refresh } from "../../src/workflows/refresh/refresh.js";
import { actionOn } from "../support/action.js";
import { backportedFix } from "../support/backported.js";
import type { TestRepository } from "../support/git.js";
import { startGitServer } from "../support/git-server.js";
import {
  DETAILS,
  fenced,
  KNOWN,
  OWN_FILES,
  QUOTA,
  REGRESSION,
  report,
  SLOW,
  SPOOL,
  STALE,
  UNKNOWN,
  VAGUE,
} from "../triage/fixtures.js";
import type { MemoryIssue } from "../triage/memory-github.js";
import { REPO, World } from "../triage/world.js";
import { install, store } from "./installation.js";

const [SETTINGS, SPOOL_ENTRY, QUOTA_ENTRY] = ["dejabug", "dejabug/spool-lock", "dejabug/quota-full"].map(
  (name) => `.github/${name}.yml`,
);
const spoolWith = (fixed: string) => ({ [SPOOL_ENTRY]: OWN_FILES[SPOOL_ENTRY].replace(/^fixed:.*/m, fixed) });
const FLANGE = {
  ".github/dejabug/flange.yml":
    "title: A loose flange\nkind: bug\nlikely: [{ log: the flange came off }]\ncause: It is loose.\nfix: Tighten it.",
};

function worldWith(settings: string): World {
  const world = new World();
  world.tags = { "v1.9.0": [], "v2.0.0": [] };
  world.push({ [SETTINGS]: `related-issues: false\n${settings}` });
  return world;
}

let installations = 0;

/** `hear` is what an issue's event leads to, and `wait` lets the background work of some days run. */
const HOSTS = {
  async App(world: World, repository?: TestRepository) {
    const clone = repository && (await Clone.open(repository.dir));
    const hour = await install(++installations, world, ["widget"], clone);
    await hour();
    async function wait(days = 1) {
      world.time += days * DAY;
      await hour();
    }
    return { hear: async (_: MemoryIssue) => void (await hour()), wait };
  },
  async Action(world: World, repository?: TestRepository) {
    if (repository) {
      const git = await startGitServer({ "acme/widget": repository.dir });
      onTestFinished(git.close);
      world.about = { id: 1, private: false, clone_url: git.urlOf("acme/widget") };
    }
    const run = await actionOn(world);
    async function wait(days = 1) {
      world.time += days * DAY;
      await run();
    }
    return { hear: run, wait };
  },
};

describe.each(Object.keys(HOSTS))("the %s", { timeout: 120_000 }, (host) => {
  async function start(settings = "", files = {}, repository?: TestRepository) {
    const world = worldWith(settings);
    world.push(files);
    const { hear, wait } = await HOSTS[host](world, repository);
    async function open(body: string) {
      const issue = world.open(body);
      await hear(issue);
      return issue;
    }
    async function say(issue: MemoryIssue, body: string, by?: string) {
      issue.comment(body, by);
      await hear(issue);
    }
    return { world, open, say, wait };
  }

  it("turns a known cause into a possible regression when the upgrade didn't help", async () => {
    const { world, open, say } = await start();
    world.tags["v2.1.0"] = [];
    const issue = await open(report(SPOOL));
    await say(issue, "I upgraded to 2.1.0 and it still fails.");
    await say(issue, "Still the same error today.");
    expect(issue.labels).toEqual(["bug", REGRESSION]);
    expect(issue.said()).toEqual([
      expect.stringContaining("**Possible regression"),
      expect.stringContaining("Widget 2.1.0 should have the fix"),
    ]);
  });

  it("links the changes since a release that worked, after a cause that explains them", async () => {
    const { open } = await start();
    const worked = (log: string) => open(`${report(log)}\n\nThis worked fine on 1.9.0.`);
    const [unknown, explained, unexplained] = [await worked(UNKNOWN), await worked(SPOOL), await worked(QUOTA)];
    expect(unknown.said()[0]).toContain("https://github.com/acme/widget/compare/v1.9.0...v2.0.0");
    expect(explained.said()[0]).toMatch(/Likely cause.*Worked before/s);
    expect([unknown, explained, unexplained].map(({ labels }) => labels.slice(1))).toEqual([
      [REGRESSION],
      [KNOWN],
      [KNOWN, REGRESSION],
    ]);
  });

  it("hears in a reply that an earlier release worked, and takes that back with the reply", async () => {
    const { open, say } = await start();
    const issue = await open(report(UNKNOWN));
    await say(issue, "It works on our other cluster, with 1.9.0. It worked with containerd 1.9.0, too.");
    await say(issue, "For me it worked on 1.9.0.", "bystander");
    expect([issue.labels, issue.said()]).toEqual([["bug"], []]);
    await say(issue, "Downgrading to 1.9.0 fixes it.");
    expect([issue.labels, issue.said()]).toEqual([["bug", REGRESSION], [expect.stringContaining("v1.9.0...v2.0.0")]]);
    issue.deleteComment(issue.comments.findLast(({ user }) => user.login === issue.author));
    await say(issue, "Sorry, I had mixed up two faults.");
    expect(issue.labels).toEqual(["bug"]);
  });

  it("with a clone counts the changes since that release, and announces a backport", async () => {
    const { repository } = backportedFix(1002);
    const { world, open, wait } = await start("announce-fixes: true", {}, repository);
    world.tags = { "v1.3.0": [], "v1.4.0": [], "v1.4.1": [] };
    const regressed = await open(`${report(UNKNOWN, "1.4.1")}\n\nIt worked on 1.3.0.`);
    expect(regressed.said()).toEqual([expect.stringMatching(/2 changes lie between.*v1\.3\.0\.\.\.v1\.4\.1/)]);

    const fixed = await open(report(UNKNOWN, "1.4.1"));
    Object.assign(world.tags, { "v1.4.2": [], "v1.5.0": [world.fix(fixed)] });
    await wait();
    expect(fixed.said()).toEqual([expect.stringContaining("is released in Widget **1.4.2**.")]);
  });

  it("records what solved an issue, on the command alone", async () => {
    const { open, say } = await start();
    const [known, vague] = [await open(report(SPOOL)), await open(VAGUE)];
    expect(known.said()[0]).toMatch(/👍.*👎.*diagnose solved|diagnose solved.*👍.*👎/);
    await say(known, "Thanks, that solved it!");
    await say(known, "/diagnose solved", "bystander");
    expect(known.labels).toEqual(["bug", KNOWN]);
    await say(known, "/diagnose solved thanks");
    await say(vague, "/diagnose solved", "maintainer");
    expect([known.labels, vague.labels]).toEqual([
      ["bug", KNOWN, "triage/solved"],
      ["bug", "triage/solved"],
    ]);
    expect([...known.said("reply"), ...vague.said("reply")].map((body) => readMarker(body).solved)).toEqual([
      undefined,
      "spool-lock",
      null,
    ]);
  });

  it("keeps asking after a promise, with the stale clock restarted", async () => {
    const { open, say, wait } = await start(`stale: { only-labels: ${DETAILS}, days-before-stale: 10 }`);
    const issue = await open(VAGUE);
    await wait(8);
    await say(issue, "I'll get the logs tomorrow.");
    await wait(8);
    expect(issue.labels).toEqual(["bug", DETAILS]);
    await wait(3);
    expect(issue.labels).toEqual(["bug", DETAILS, STALE]);
    await say(issue, "Sorry, I can't share the logs.");
    expect(issue.labels).toEqual(["bug"]);
  });

  it("follows an entry's labels, and never puts back one that was removed", async () => {
    const labelled = (labels: string) => ({ [QUOTA_ENTRY]: `${OWN_FILES[QUOTA_ENTRY]}labels: [${labels}]` });
    const { world, open, say, wait } = await start("", labelled("area/quota, area/old"));
    const [issue, possible] = [await open(report(QUOTA)), await open(report(SLOW))];
    expect([issue.labels, possible.labels]).toEqual([["bug", KNOWN, "area/quota", "area/old"], ["bug"]]);
    issue.unlabel("area/quota");
    world.push(labelled("area/quota, area/new"));
    await wait();
    expect(issue.labels).toEqual(["bug", KNOWN, "area/new"]);
    await say(issue, "/diagnose wrong");
    expect(issue.labels).toEqual(["bug"]);
  });

  it("brings a new entry to answered and to recent issues, and to no others", async () => {
    const { world, open, wait } = await start();
    const [old, answered, other] = [
      await open(report(UNKNOWN)),
      await open(report(`${SLOW}\n${UNKNOWN}`)),
      await open(report(QUOTA)),
    ];
    await wait(8);
    const recent = await open(report(UNKNOWN));
    const untouched = structuredClone(other.comments);
    world.push(FLANGE);
    await wait();
    for (const issue of [answered, recent]) expect(issue.said()).toEqual([expect.stringContaining("A loose flange")]);
    expect([old.said(), other.comments]).toEqual([[], untouched]);
  });

  it("names the release for the reporter's line once, when its tag exists", async () => {
    const { world, open, wait } = await start("", spoolWith(""));
    const issue = await open(report(SPOOL));
    world.push(spoolWith("fixed: { widget: [2.0.1, 2.1.0] }"));
    await wait();
    world.tags["v2.1.0"] = [];
    await wait();
    expect(issue.said("shipped")).toEqual([]);
    world.tags["v2.0.1"] = [];
    await wait();
    expect(issue.said("shipped")).toEqual([expect.stringContaining("is released in Widget **2.0.1**.")]);

    const later = await open(report(SPOOL));
    issue.deleteComment(issue.comments.at(-1));
    world.tags["v2.2.0"] = [];
    await wait();
    expect([issue.said("shipped"), later.said("shipped")]).toEqual([[], []]);
  });

  it("finds the release of an entry that names only its pull request", async () => {
    const { world, open, wait } = await start("", spoolWith("fixed-by: https://github.com/acme/widget/pull/77"));
    world.pulls[77] = { merged_at: world.stamp(), merge_commit_sha: "abc0077" };
    const issue = await open(report(SPOOL));
    world.tags["v2.1.0"] = ["abc0077"];
    await wait();
    expect(issue.said("shipped")).toEqual([expect.stringMatching(/#77.* is released in Widget \*\*2\.1\.0/)]);
  });

  it("announces the fixes of issues that were closed after that was turned on", async () => {
    const { world, open, wait } = await start();
    const [before, after, byHand] = [
      await open(report(UNKNOWN)),
      await open(report(UNKNOWN)),
      await open(report(UNKNOWN)),
    ];
    const commits = [world.fix(before)];
    world.time += HOUR;
    world.push({ [SETTINGS]: "announce-fixes: true" });
    world.time += HOUR;
    commits.push(world.fix(after));
    world.time += HOUR;
    byHand.setState("closed");
    world.push({ [SETTINGS]: "announce-fixes: true\nrelated-issues: false" });
    await wait();
    expect(after.said()).toEqual([]);
    for (const tag of ["v2.1.0", "v2.2.0"]) {
      world.tags[tag] = commits;
      await wait();
    }
    expect([before.said(), after.said(), byHand.said()]).toEqual([
      [],
      [expect.stringContaining("is released in Widget **2.1.0**.")],
      [],
    ]);
  });

  it("writes nothing in a dry run", async () => {
    const { world, open, wait } = await start();
    await open(report(SPOOL));
    const writes = world.writes().length;
    world.push({ ...spoolWith("fixed: { widget: [2.0.1] }"), [SETTINGS]: "dry-run: true\nrelated-issues: false" });
    world.tags["v2.0.1"] = [];
    await wait();
    expect(world.writes()).toHaveLength(writes);
    world.restart();
    const { updates } = await refresh(REPO, world.context);
    expect(updates).toMatchObject([{ number: 1, writes: [{ marker: { kind: "shipped" } }, { type: "edit" }] }]);
  });

  it("gets through many issues within the write limit and the reserve", async () => {
    const { world, wait } = await start();
    for (let count = 0; count < 40; count++)
      await world.answered(report(`${SLOW}\n${fenced("error: the flange came off")}`));
    await wait();
    world.push(FLANGE);
    world.hourlyLimit = 400;
    const left = () => world.issues.filter(({ labels }) => !labels.includes(KNOWN)).length;
    for (const expected of [25, 10, 0]) {
      const counted = world.counted;
      await wait();
      expect(world.counted - counted).toBeLessThanOrEqual(200);
      expect(left()).toBe(expected);
    }
  });
});

it("the App refreshes at once under a release of dejabug with other entries", { timeout: 120_000 }, async () => {
  const world = worldWith("");
  const hour = await install(100, world, ["widget"]);
  const issue = await world.answered(report(QUOTA));
  world.time += 10 * MINUTE;
  await hour();
  await hour();
  world.calls = [];
  await markRepository(store.db, 100_000, { refresh_revision: "what an earlier release stored" });
  await hour();
  expect(world.calls).toContain(`GET /issues/${issue.number}/timeline`);
});
