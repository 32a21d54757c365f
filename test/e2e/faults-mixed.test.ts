import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, it } from "vitest";
import { lag, rateLimit } from "../support/conditions.js";
import { failure, isNewComment } from "../support/gateway.js";
import type { Issue } from "../support/github.js";
import { knownReport } from "../support/reports.js";
import { deliver, deliveryOf } from "../support/webhooks.js";
import { appOn, BACKENDS, expectAnsweredOnce, openIssues, turnOffRelated } from "./faults.js";

const ISSUES = 500;
const ROUNDS = 4;
const seeded = { seed: Number(process.env.SEED ?? 2026), unbiased: true };
const oneIn = (count: number) => fc.nat(count - 1).map((value) => value === 0);

/** What befalls each issue. */
const FATES = fc.sample(
  fc.record({
    lagMs: fc.nat(3000),
    // A repository gets only 20 unasked updates an hour.
    isEdited: oneIn(40),
    repeats: fc.nat(2),
    /** The first comment gets a 502, and lands so much later, or never. */
    fails: oneIn(8),
    landsAfterMs: fc.option(fc.integer({ min: 3000, max: 9000 }), { freq: 4 }),
    isThrottled: oneIn(100),
  }),
  { ...seeded, numRuns: ISSUES },
);
/** Each round but the last ends with a kill, at one of its comments. */
const KILLS = fc.sample(fc.integer({ min: 10, max: 80 }), { ...seeded, numRuns: ROUNDS - 1 });

const fateOf = (path: string) => FATES[Number(path.split("/")[5]) - 1];

it.concurrent.for(BACKENDS)(
  "gives 500 issues one right comment each under lag, late writes, repeats, rate limits and kills, on the %s store",
  { timeout: 600_000 },
  async (backend, test) => {
    const { app } = await appOn(backend, test);
    await turnOffRelated(app);
    const { relay, calls, intercept } = app.github;
    const tried = new Set<string>();
    const late: Promise<unknown>[] = [];
    let countdown = { comments: 0, kill() {} };

    intercept(lag((path) => fateOf(path)?.lagMs ?? 3000));
    intercept((call, forward) => {
      if (!isNewComment(call)) return forward();
      if (--countdown.comments === 0) countdown.kill();
      if (tried.has(call.path)) return forward();
      tried.add(call.path);
      const { fails, landsAfterMs, isThrottled } = fateOf(call.path);
      if (isThrottled) return failure(403, "You have exceeded a secondary rate limit", { "retry-after": "1" });
      if (!fails) return forward();
      if (landsAfterMs !== null) late.push(sleep(landsAfterMs).then(forward));
      return failure(502, "Bad Gateway");
    });
    intercept(rateLimit(300, 1000));

    const issues: Issue[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const service = await app.start();
      countdown = { comments: KILLS[round] ?? 0, kill: () => void service.stop("SIGKILL") };
      for (const { isEdited, repeats } of FATES.slice(issues.length, issues.length + ISSUES / ROUNDS)) {
        const [issue] = await openIssues(app, 1);
        if (isEdited) await issue.edit(knownReport("0.4.0"));
        issues.push(issue);
        for (let count = 1; count <= repeats; count++) {
          const earlier = relay.deliveries.at(-7 * count) ?? relay.deliveries[0];
          await deliver(service.url, earlier).catch(() => {});
        }
      }
      if (round < KILLS.length) await service.exited;
    }
    await app.settled(300_000);
    await Promise.all(late);
    // The catch-up that comes every ten minutes, for an edit whose delivery was overtaken by a repeated one.
    await deliver(app.service().url, deliveryOf("installation", { action: "unsuspend", installation: { id: 1 } }));
    await app.settled(300_000);

    expect(issues).toHaveLength(ISSUES);
    await expectAnsweredOnce(issues);
    expect(calls.filter(({ method, path }) => method === "DELETE" && path.includes("/comments/"))).toEqual([]);
    expect(await app.service().metric("dejabug_dead_letters")).toBe(0);
    expect(late.length).toBeGreaterThan(10);
  },
);
