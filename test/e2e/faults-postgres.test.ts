import { describe, expect, it } from "vitest";
import { isNewComment, isWrite } from "../support/gateway.js";
import { POSTGRES_BIN } from "../support/postgres.js";
import { until } from "../support/wait.js";
import { type Delivery, deliver } from "../support/webhooks.js";
import { appOn, expectAnsweredOnce, openIssues, POSTGRES_SETUPS, turnOffRelated } from "./faults.js";

const onPostgres = describe.runIf(POSTGRES_BIN).concurrent.each(POSTGRES_SETUPS);

onPostgres("one right comment per issue on %s", { timeout: 180_000 }, (setup) => {
  it("across a restart of the server", async (test) => {
    const { app, postgres } = await appOn(setup, test);
    const service = await app.start();
    await app.settled();
    let isDown = false;
    const undo = app.github.intercept(async (call, forward) => {
      if (isNewComment(call)) await until("the database is down", () => isDown);
      return forward();
    });
    const inFlight = await openIssues(app, 5);
    await postgres?.stop();
    isDown = true;
    undo();

    const refused = await openIssues(app, 1);
    const missed = app.github.relay.deliveries.findLast(({ body }) => JSON.parse(body).action === "opened") as Delivery;
    expect(await deliver(service.url, missed)).toMatchObject({ status: 503, body: "unavailable" });
    expect((await service.get("/readyz")).status).toBe(503);
    expect((await service.get("/healthz")).status).toBe(200);

    await postgres?.start();
    await service.ready();
    const later = await openIssues(app, 5);
    // The catch-up that finds it is queued only when GitHub's lists have had time, so the queue can be empty before.
    await until("the refused issue is answered", async () => (await refused[0].botComments()).length > 0);
    await app.settled();
    await expectAnsweredOnce([...inFlight, ...later, ...refused]);
  });

  it("with three replicas, one of them killed", async (test) => {
    const { app } = await appOn(setup, test);
    const replicas = await Promise.all([app.start(), app.start(), app.start()]);
    await app.settled();
    let isKilled = false;
    app.github.intercept(async (call, forward) => {
      const reply = await forward();
      if (isNewComment(call)) await until("one replica is killed", () => isKilled);
      return reply;
    });

    // The others are held still for the first issue, so that the one to be killed surely has a job.
    const { relay } = app.github;
    const signalOthers = (signal: string) => replicas.slice(1).map(({ pid }) => process.kill(Number(pid), signal));
    relay.targets = [replicas[0].url];
    signalOthers("SIGSTOP");
    const issues = await openIssues(app, 1);
    await until("it comments", () => app.github.calls.some(isNewComment));
    signalOthers("SIGCONT");
    relay.targets = replicas.map(({ url }) => url);

    issues.push(...(await openIssues(app, 29)));
    const opened = relay.deliveries.filter(({ body }) => JSON.parse(body).action === "opened");
    await Promise.all(opened.flatMap((delivery) => replicas.map(({ url }) => deliver(url, delivery))));
    await replicas[0].stop("SIGKILL");
    isKilled = true;
    issues.push(...(await openIssues(app, 10)));

    await app.settled();
    await expectAnsweredOnce(issues);
    expect(replicas[1].output() + replicas[2].output()).toContain("the job's process ended while it ran");
  });

  it("when a frozen replica wakes after another has taken over its job", async (test) => {
    const { app } = await appOn(setup, test);
    const frozen = await app.start();
    await app.settled();
    const undo = app.github.intercept((call, forward) => {
      if (call.path.endsWith("/issues/1")) {
        undo();
        process.kill(Number(frozen.pid), "SIGSTOP");
      }
      return forward();
    });
    app.github.relay.targets = [];
    const issues = await openIssues(app, 1);
    void deliver(frozen.url, app.github.relay.deliveries[0]).catch(() => {});
    await until("it has read the issue", () => app.github.calls.some(({ path }) => path.endsWith("/issues/1")));

    await app.start();
    await until("the other replica has answered", async () => (await issues[0].labels()).length > 0);
    process.kill(Number(frozen.pid), "SIGCONT");
    await until("the frozen run has ended", () => frozen.logs().some(({ issue }) => issue === 1));
    await app.settled();
    await expectAnsweredOnce(issues);
  });

  it("with writes paced across replicas", async (test) => {
    const { app } = await appOn(setup, test, { env: { WRITE_INTERVAL_MS: "400" } });
    await turnOffRelated(app);
    await Promise.all([app.start(), app.start(), app.start()]);
    await app.settled();
    const start = Date.now();
    const issues = await openIssues(app, 9);
    await app.settled();
    await expectAnsweredOnce(issues);

    const writes = app.github.calls.filter(isWrite);
    expect(writes.filter(isNewComment)).toHaveLength(9);
    // Under lag, a second look that can't see the label yet adds it again, which changes nothing.
    if (setup === "postgres") expect(writes).toHaveLength(18);
    expect(new Set(writes.map(({ method, path }) => `${method} ${path}`)).size).toBe(18);
    for (const [index, { at }] of writes.entries()) expect(at - start).toBeGreaterThanOrEqual(index * 400);
  });
});
