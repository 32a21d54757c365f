import { rm } from "node:fs/promises";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { App } from "../support/app.js";
import { isNewComment } from "../support/gateway.js";
import type { Issue } from "../support/github.js";
import type { Service } from "../support/service.js";
import { until } from "../support/wait.js";
import { appOn, expectAnsweredOnce, openIssues, SETUPS, turnOffRelated } from "./faults.js";

/** Each kill comes at some call to GitHub, either before GitHub has it or before the service has the answer. */
const KILLS = fc.sample(fc.record({ call: fc.integer({ min: 1, max: 12 }), landed: fc.boolean() }), {
  seed: Number(process.env.SEED ?? 2026),
  numRuns: 4,
  unbiased: true,
});

function killAt(app: App, service: Service, { call, landed }: (typeof KILLS)[number]): void {
  let seen = 0;
  const undo = app.github.intercept(async (_, forward) => {
    if (++seen < call) return forward();
    undo();
    if (landed) await forward();
    await service.stop("SIGKILL");
    throw new Error("hang up");
  });
}

describe.concurrent.each(SETUPS)("one right comment per issue on %s", { timeout: 180_000 }, (setup) => {
  it("after kill -9 at seeded random moments", async (test) => {
    const { app } = await appOn(setup, test);
    const issues: Issue[] = [];
    for (const kill of KILLS) {
      const service = await app.start();
      killAt(app, service, kill);
      issues.push(...(await openIssues(app, 5)));
      await service.exited;
    }
    await app.start();
    await app.settled();
    await expectAnsweredOnce(issues);
  });

  it("when the process dies between its comment and its label", async (test) => {
    const { app } = await appOn(setup, test);
    const service = await app.start();
    await app.settled();
    const undo = app.github.intercept(async (call, forward) => {
      const reply = await forward();
      if (isNewComment(call)) await service.stop("SIGKILL");
      return reply;
    });
    const issues = await openIssues(app, 1);
    await service.exited;
    undo();

    const restarted = await app.start();
    await app.settled();
    await expectAnsweredOnce(issues);
    expect(restarted.logs().map(({ msg }) => msg)).toContain("the job's process ended while it ran");
  });

  it("after an outage, with the commands that were sent during it, and not on the backlog", async (test) => {
    const { app } = await appOn(setup, test);
    await turnOffRelated(app);
    const backlog = await openIssues(app, 1);
    const installedAt = Date.parse((await backlog[0].read()).created_at) + 1500;
    app.github.intercept(async ({ method, path }, forward) => {
      const reply = await forward();
      if (method !== "GET" || !path.startsWith("/app/installations")) return reply;
      const createdAt = `"created_at":"${new Date(installedAt).toISOString()}"`;
      return { ...reply, body: reply.body.replace(/"created_at":"[^"]+"/g, createdAt) };
    });
    await until("the App is installed", () => Date.now() > installedAt);

    const service = await app.start();
    const [asked] = await openIssues(app, 1);
    await app.settled();
    expect(await service.stop()).toBe(0);

    const issues = await openIssues(app, 120);
    await asked.comment("/diagnose help");
    await app.start();
    await app.settled(120_000);
    await expectAnsweredOnce(issues);
    expect(await asked.botComments()).toEqual([expect.stringContaining("IMDS"), expect.stringContaining("/diagnose")]);
    expect(await backlog[0].botComments()).toEqual([]);
  });

  it("when SIGTERM comes in the middle of the work", async (test) => {
    const { app } = await appOn(setup, test, { env: { WRITE_INTERVAL_MS: "300" } });
    const service = await app.start();
    const issues = await openIssues(app, 8);
    await until("it writes", () => app.github.calls.some(isNewComment));
    expect(await service.stop()).toBe(0);

    const restarted = await app.start({ WRITE_INTERVAL_MS: "0" });
    await app.settled();
    await expectAnsweredOnce(issues);
    expect(restarted.output()).not.toContain("process ended while it ran");
  });
});

it.concurrent("gives one right comment per issue after the data folder is deleted", {
  timeout: 180_000,
}, async (test) => {
  const { app } = await appOn("embedded", test);
  const service = await app.start();
  const answered = await openIssues(app, 5);
  await app.settled();

  await rm(app.env.DATA_DIR, { recursive: true, maxRetries: 5 });
  expect(await service.exited).toBe(1);
  expect(service.output()).toContain("DATA_DIR was deleted");

  const missed = await openIssues(app, 5);
  await app.start();
  await app.settled();
  await expectAnsweredOnce([...answered, ...missed]);
});
