import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { type App, prepareApp } from "../support/app.js";
import { lag } from "../support/conditions.js";
import { failure, type Interceptor, isNewComment } from "../support/gateway.js";
import { AZURE, knownReport } from "../support/reports.js";
import { until } from "../support/wait.js";
import { expectAnsweredOnce, openIssues } from "./faults.js";

let app: App;

beforeAll(async () => {
  app = await prepareApp({ repos: [AZURE] });
});
afterAll(() => app?.close());

function during(interceptor: Interceptor): void {
  onTestFinished(app.github.intercept(interceptor));
}

it("keeps a token that works only after a second", async () => {
  const firstUse = new Map<unknown, number>();
  during(({ installation, headers: { authorization }, at }, forward) => {
    if (!firstUse.has(authorization)) firstUse.set(authorization, at);
    return installation && at - firstUse.get(authorization) < 1000 ? failure(401, "Bad credentials") : forward();
  });
  await app.start();
  const issues = await openIssues(app, 1);
  await app.settled();
  await expectAnsweredOnce(issues);
  expect(app.github.calls.filter(({ path }) => path.endsWith("/access_tokens"))).toHaveLength(1);
});

it("answers an issue that shows late once, though a second event comes before its comment shows", async () => {
  during(lag((path) => (path.endsWith("/comments") ? 1500 : 700)));
  const before = app.github.calls.length;
  const issues = await openIssues(app, 1);
  await until("it is answered", async () => (await issues[0].botComments()).length > 0);
  await issues[0].edit(knownReport("0.4.0"));
  await app.settled();
  await expectAnsweredOnce(issues);
  expect(app.github.calls.slice(before).filter(isNewComment)).toHaveLength(1);
});

it("doesn't post again a comment that lands 3 or 9 s after a 502", async () => {
  const delays = [3000, 9000];
  during((call, forward) => {
    if (!isNewComment(call)) return forward();
    void sleep(delays.pop()).then(forward);
    return failure(502, "Bad Gateway");
  });
  const before = app.github.calls.length;
  const issues = await openIssues(app, 2);
  await app.settled();
  await expectAnsweredOnce(issues);
  expect(app.github.calls.slice(before).filter(isNewComment)).toHaveLength(2);
});

it("takes a proxy's page or an empty body for a passing failure", async () => {
  const pages = [{ "content-type": "text/html" }, {}].map((headers, index) => ({
    status: 200,
    headers,
    body: index === 0 ? "<html>Please wait</html>" : "",
  }));
  during(({ path }, forward) => (/\/issues\/\d+$/.test(path) && pages.pop()) || forward());
  const issues = await openIssues(app, 2);
  await app.settled();
  await expectAnsweredOnce(issues);
  expect(pages).toEqual([]);
});

it("answers the issues that came while the settings were broken, once they are mended", async () => {
  await app.github.putFile(".github/dejabug.yml", "stale: sometimes");
  const issues = await openIssues(app, 2);
  await app.settled();
  expect(await issues[0].botComments()).toEqual([]);

  // As if catch-ups had moved on since.
  const later = new Date(Date.now() + 3_600_000).toUTCString();
  const undo = app.github.intercept(async (_, forward) => {
    const reply = await forward();
    return { ...reply, headers: { ...reply.headers, date: later } };
  });
  await app.github.putFile("README.md", "Still broken.");
  await app.settled();
  undo();

  await app.github.putFile(".github/dejabug.yml", "stale: false");
  await app.settled();
  await expectAnsweredOnce(issues);
});
