import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { failure, isNewComment, isWrite } from "../support/gateway.js";
import { json } from "../support/http.js";
import { AZURE, knownReport } from "../support/reports.js";
import { until } from "../support/wait.js";
import { deliver, deliveryOf } from "../support/webhooks.js";
import { appOn, expectAnsweredOnce, openIssues, SETUPS, turnOffRelated } from "./faults.js";

const FORK = "acme/karpenter-provider-azure";

describe.concurrent.each(SETUPS)("one right comment per issue on %s", { timeout: 120_000 }, (setup) => {
  it("under repeated and reordered deliveries", async (test) => {
    const { app } = await appOn(setup, test);
    const service = await app.start();
    await app.settled();
    const { relay } = app.github;
    relay.targets = [];
    const issues = await openIssues(app, 10);
    for (const issue of issues) await issue.edit(knownReport("0.4.0"));

    const thrice = [...relay.deliveries, ...relay.deliveries, ...relay.deliveries];
    const [shuffled] = fc.sample(fc.shuffledSubarray(thrice, { minLength: thrice.length }), { seed: 5, numRuns: 1 });
    while (shuffled.length > 0) {
      const replies = await Promise.all(shuffled.splice(0, 6).map((delivery) => deliver(service.url, delivery)));
      expect(replies.map(({ status }) => status)).toEqual(Array(6).fill(200));
    }
    await app.settled();
    await expectAnsweredOnce(issues);
  });

  it("when writes end in a 502 or a broken connection, before or after they took effect", async (test) => {
    const { app } = await appOn(setup, test);
    await turnOffRelated(app);
    await app.start();
    const tried = new Set<string>();
    app.github.intercept(async (call, forward) => {
      if (!isWrite(call) || tried.has(call.path)) return forward();
      tried.add(call.path);
      const number = Number(call.path.split("/")[5]);
      if (number % 3 !== 0) await forward();
      if (number % 2 === 0) throw new Error("hang up");
      return failure(502, "Bad Gateway");
    });

    const issues = await openIssues(app, 15);
    await app.settled();
    await expectAnsweredOnce(issues);
    expect(tried.size).toBe(30);
    // Only the five that never arrived were sent again.
    expect(app.github.calls.filter(isNewComment)).toHaveLength(20);
    expect(app.service().output()).not.toContain("required variables");
  });

  it("when the count of comments lags behind a write that ended in a 502", async (test) => {
    const { app } = await appOn(setup, test);
    await app.start();
    await app.settled();
    let isFirst = true;
    const undo = app.github.intercept(async (call, forward) => {
      const reply = await forward();
      if (/\/issues\/\d+$/.test(call.path)) return json(200, { ...JSON.parse(String(reply.body)), comments: 0 });
      if (!isNewComment(call) || !isFirst) return reply;
      isFirst = false;
      return failure(502, "Bad Gateway");
    });
    const issues = await openIssues(app, 1);
    await app.settled();
    undo();
    await expectAnsweredOnce(issues);
  });

  it("when the server lacks the timeline and the list of repositories, and hides roles", async (test) => {
    const { app } = await appOn(setup, test);
    app.github.intercept(async ({ path }, forward) => {
      if (path.endsWith("/permission")) return failure(403, "Resource not accessible by integration");
      return /\/timeline$|^\/installation\/repositories$/.test(path) ? failure(404, "Not Found") : forward();
    });
    const issues = await openIssues(app, 2);
    await issues[0].comment("Same here.", "maintainer");
    await app.start();
    await app.settled();
    await expectAnsweredOnce(issues);
  });

  it("when two deliveries give one repository different ids", async (test) => {
    const { app } = await appOn(setup, test);
    const service = await app.start();
    await app.settled();
    const { relay } = app.github;
    relay.targets = [];
    const issues = await openIssues(app, 1);
    const [opened] = relay.deliveries;
    const payload = JSON.parse(opened.body);
    const other = deliveryOf("issues", { ...payload, repository: { ...payload.repository, id: 4242 } });
    await Promise.all([opened, other].map((delivery) => deliver(service.url, delivery)));
    await app.settled();
    await expectAnsweredOnce(issues);
  });

  it("under rate limits, which hold up only their own installation and use up no retries", async (test) => {
    const { app } = await appOn(setup, test, { repos: [AZURE, FORK] });
    const service = await app.start();
    await app.settled();
    const limits = [
      () => failure(403, "You have exceeded a secondary rate limit", { "retry-after": "1" }),
      () => failure(429, "Too Many Requests", { "retry-after": "1" }),
      () => {
        const reset = String(Math.ceil(Date.now() / 1000));
        return failure(403, "API rate limit exceeded", { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset });
      },
    ];
    let refused = 0;
    const lift = app.github.intercept((call, forward) =>
      call.installation === 1 && isWrite(call) ? limits[refused++ % limits.length]() : forward(),
    );

    const [first] = await openIssues(app, 1);
    await until("it was refused more often than it may fail", () => refused > 10);
    const limited = [first, ...(await openIssues(app, 5))];
    const others = await openIssues(app, 5, FORK);
    await until("the other installation is answered", async () =>
      (await Promise.all(others.map((issue) => issue.labels()))).every((labels) => labels.length > 0),
    );
    expect(await first.botComments()).toEqual([]);

    lift();
    await app.settled();
    await expectAnsweredOnce([...limited, ...others]);
    expect(await service.metric("dejabug_dead_letters")).toBe(0);
    const tries = app.github.calls.filter((call) => call.installation === 1 && isWrite(call)).slice(0, 10);
    for (const [index, { at }] of tries.slice(1).entries()) expect(at - tries[index].at).toBeGreaterThanOrEqual(990);
  });
});
