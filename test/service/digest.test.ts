import { describe, expect, it } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/common/time.js";
import { createMetrics } from "../../src/service/metrics.js";
import { actionOn } from "../support/action.js";
import { fenced, report, SPOOL, UNKNOWN, VAGUE } from "../triage/fixtures.js";
import { BOT } from "../triage/memory-github.js";
import { World } from "../triage/world.js";
import { install, store } from "./installation.js";

const SETTINGS = ".github/dejabug.yml";
const TORN = fenced("error: compacting shard eu-3: ledger segment 12 overlaps its successor");

let [installations, worlds] = [0, 0];

/** Each gives a way to run the scheduled work. */
const HOSTS = {
  App: (world: World) => install(++installations, world, ["widget"]),
  Action: actionOn,
};

function worldWith(settings = "") {
  const world = new World();
  // The queue's timers can't take a clock that goes back.
  world.time += worlds++ * 365 * DAY;
  world.tags = { "v1.9.0": [], "v2.0.0": [] };
  world.push({ [SETTINGS]: `digest: true\n${settings}` });
  const digests = () => world.issues.filter(({ author }) => author === BOT);
  const edits = () => world.calls.filter((call) => call === `PATCH /issues/${digests()[0]?.number}`).length;
  return { world, digests, edits };
}

describe.each(Object.keys(HOSTS))("the %s", { timeout: 300_000 }, (host) => {
  it("keeps one issue, edits it once a day, and leaves it closed", async () => {
    const { world, digests, edits } = worldWith("related-issues: false");
    const run = await HOSTS[host](world);
    await run();
    expect(digests().map(({ title }) => title)).toEqual(["Triage digest"]);
    const [digest] = digests();
    expect(digest.body).toContain("Nothing needs a maintainer.");

    const issue = await world.answered(report(UNKNOWN));
    world.time += 20 * HOUR;
    await run();
    expect(edits()).toBe(0);
    world.time += 4 * HOUR;
    digest.title = "Our rota";
    await run();
    await run();
    expect([digests().length, edits()]).toEqual([1, 1]);
    expect(digest.body).toMatch(/### Bug reports without an answer \(1\)\n\n- \[#2\]\(.*\) The daemon stops · /);

    digest.setState("closed");
    issue.comment("It is the flange.", "maintainer");
    world.time += 200 * DAY;
    await run();
    expect([digests().length, edits(), digest.state]).toEqual([1, 1, "closed"]);

    digest.setState("open");
    world.time += DAY;
    await run();
    expect([digest.body.includes("Nothing needs a maintainer."), digest.comments]).toEqual([true, []]);
  });

  it("lists every section, and then counts a reaction that changed nothing else", async () => {
    const { world, digests } = worldWith("related-issues: false");
    await world.answered(`${report(UNKNOWN)}\n\nIt worked on 1.9.0.`);
    await world.say(await world.answered(VAGUE), report(UNKNOWN));
    const [solved, liked] = [await world.answered(report(SPOOL)), await world.answered(report(SPOOL))];
    await world.say(solved, "/diagnose solved");
    for (const author of ["ana", "ben", "cy"]) await world.answered(report(TORN), { author });
    const quota = fenced("error: uploading snapshot s-1: tenant quota for archived blobs is exhausted");
    for (const author of ["ana", "ben"]) world.open(report(quota), { author }).setState("closed");
    world.fix(
      world.open(report(fenced("error: rotating journal j-1: checkpoint footer has an unknown checksum type"))),
    );
    world.time += HOUR;

    const run = await HOSTS[host](world);
    await run();
    const [digest] = digests();
    expect(digest.body.match(/(?<=^### ).*/gm)).toEqual([
      "Possible regressions (1)",
      "Reporters who have answered (1)",
      "Bug reports without an answer (3)",
      "Spikes in the last two weeks (1)",
      "Recurring errors without an entry (1)",
      "Resolved issues that would make an entry (1)",
      "How the entries do",
    ]);
    expect(digest.body).toContain("worked on 1.9.0, fails on 2.0.0");
    expect(digest.body).toContain("**3 people, all on 2.0.0**");
    expect(digest.body).toContain("`dejabug learn https://redirect.github.com/acme/widget/issues/10 --out");
    expect(digest.body).toContain("| `spool-lock` | 2 | 1 | 0 | 0 | 0 |");

    liked.comments[0].reactions = { "+1": 2, "-1": 1 };
    world.time += DAY;
    await run();
    expect(digest.body).toContain("| `spool-lock` | 2 | 1 | 0 | 2 | 1 |");
    if (host !== "App") return;
    const metrics = await createMetrics(store).render();
    expect(metrics).toContain('dejabug_digest_items{section="unanswered"} 3');
    expect(metrics).toContain('dejabug_digest_entries{entry="own",outcome="thumbs_up"} 2');
  });

  it("opens no second issue when GitHub's answer is lost and its list trails", async () => {
    const { world, digests } = worldWith();
    // The Action waits in real time, and the App on the simulated clock.
    const clock = () => (host === "App" ? world.time : performance.now());
    world.after = (call) => {
      if (call !== "POST /issues") return undefined;
      const shownAt = clock() + 4000;
      world.isUnlisted = () => clock() < shownAt;
      return 502;
    };
    const run = await HOSTS[host](world);
    await run();
    await run();
    expect(digests()).toHaveLength(1);
  });

  it("writes nothing in a dry run, or without the setting", async () => {
    const { world, digests } = worldWith("dry-run: true");
    world.open(report(UNKNOWN));
    const run = await HOSTS[host](world);
    const summary = await run();
    if (host === "Action") expect(summary).toContain("Bug reports without an answer (1)");
    world.push({ [SETTINGS]: "digest: false" });
    world.time += 2 * DAY;
    await run();
    expect([digests(), world.writes()]).toEqual([[], []]);
  });

  it("gets through a large tracker in days, and keeps to the reserve", async () => {
    const { world, digests } = worldWith("related-issues: false");
    for (let count = 0; count < 120; count++) world.open(report(UNKNOWN)).comment("+1", "bystander");
    // Comments on pull requests make the repository's list of no use.
    const pull = world.open("", { more: { pull_request: {} } });
    for (let count = 0; count < 400; count++) pull.comment("/retest", "maintainer");
    world.time += 100 * DAY + MINUTE;
    world.hourlyLimit = 200;
    const run = await HOSTS[host](world);
    const before = world.counted;
    await run();
    expect(world.counted - before).toBeLessThanOrEqual(102);
    for (let day = 0; day < 6 && !digests()[0]?.body.includes("(120)"); day++) {
      if (digests()[0]) expect(digests()[0].body).toMatch(/issues? (is|are) not read yet/);
      world.time += DAY;
      await run();
    }
    expect(digests()[0].body).toContain("Bug reports without an answer (120)");
    expect(digests()[0].body).not.toContain("not read yet");
  });
});
