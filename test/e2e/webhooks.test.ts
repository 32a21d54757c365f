import { once } from "node:events";
import { request } from "node:http";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { type App, startApp } from "../support/app.js";
import { isWrite } from "../support/gateway.js";
import { send } from "../support/http.js";
import { AZURE, KNOWN_CAUSE, knownReport } from "../support/reports.js";
import { until } from "../support/wait.js";
import { type Delivery, deliver, deliveryOf, WEBHOOK_SECRET } from "../support/webhooks.js";

let app: App;
beforeAll(async () => {
  // Clones are made outside the queue, so their calls would fall into any test's count.
  app = await startApp({ repos: [AZURE, "acme/private-plans"], env: { MAX_CLONE_MB: "0" } });
});
afterAll(() => app?.close());

/** Opens an issue whose webhook the test delivers itself. */
async function openHeldBack(report = knownReport()) {
  const { relay } = app.github;
  const targets = relay.targets.splice(0);
  const issue = await app.github.openIssue(report);
  relay.targets.push(...targets);
  return { issue, opened: relay.deliveries.at(-1) as Delivery };
}

async function callsDuring(action: () => Promise<unknown>) {
  const before = app.github.calls.length;
  await action();
  await app.settled();
  return app.github.calls.slice(before);
}

describe("a signed webhook", () => {
  it("answers an opened issue with at most 6 calls, and drops the events of its own writes", async () => {
    const { issue, opened } = await openHeldBack();
    const calls = await callsDuring(async () => expect((await deliver(app.service().url, opened)).status).toBe(200));

    expect(await issue.botComments()).toEqual([expect.stringMatching(/Likely cause.*IMDS.*0\.5\.1.*0\.5\.4/s)]);
    expect(await issue.labels()).toEqual(["triage/known-cause"]);
    expect(calls.length).toBeLessThanOrEqual(6);
    const logs = app.service().logs();
    expect(logs).toContainEqual(expect.objectContaining({ issue: issue.number, reason: "the bot caused this event" }));
    expect(logs).toContainEqual(
      expect.objectContaining({ delivery: opened.id, repository: AZURE, issue: issue.number, msg: "applied" }),
    );
  });

  it("edits the comment in place when the issue is edited", async () => {
    const issue = await app.github.openIssue(knownReport());
    await app.settled();
    const [first] = await issue.comments();

    await issue.edit(knownReport("0.5.4"));
    await app.settled();
    expect(await issue.comments()).toMatchObject([{ id: first.id, body: expect.stringMatching(/regression/i) }]);
    expect(await issue.labels()).toEqual(["triage/possible-regression"]);
  });

  it.each([
    [2, false],
    [86_400, true],
  ])("looks at a label that its author adds after %i s: %s", async (seconds, looks) => {
    const { issue, opened } = await openHeldBack();
    const event = JSON.parse(opened.body);
    event.issue.created_at = new Date(Date.parse(event.issue.updated_at) - seconds * 1000).toISOString();
    const labeled = deliveryOf("issues", { ...event, action: "labeled", label: { name: "bug" } });
    await callsDuring(() => deliver(app.service().url, labeled));
    expect((await issue.botComments()).length > 0).toBe(looks);
  });

  it("writes nothing when it is delivered again", async () => {
    const { issue, opened } = await openHeldBack();
    await callsDuring(() => deliver(app.service().url, opened));
    const calls = await callsDuring(() => deliver(app.service().url, opened));

    expect(calls).not.toEqual([]);
    expect(calls.filter(isWrite)).toEqual([]);
    expect(await issue.botComments()).toHaveLength(1);
  });

  it("runs one job and keeps one waiting, however many edits come", async () => {
    const { issue, opened } = await openHeldBack();
    let reads = 0;
    let mayAnswer = false;
    const undo = app.github.intercept(async ({ path }, forward) => {
      if (path.endsWith(`/issues/${issue.number}`) && ++reads) await until("the burst is over", () => mayAnswer);
      return forward();
    });
    await deliver(app.service().url, opened);
    await until("the first job runs", () => reads === 1);
    await Promise.all(Array.from({ length: 30 }, () => deliver(app.service().url, opened)));

    expect(await app.service().metric("dejabug_queue_jobs", { queue: "issues", state: "running" })).toBe(1);
    expect(await app.service().metric("dejabug_queue_jobs", { queue: "issues", state: "due" })).toBe(1);
    mayAnswer = true;
    await app.settled();
    undo();
    expect(reads).toBe(2);
  });

  it("diagnoses a report too heavy for the main thread", async () => {
    const { title, body } = knownReport();
    const issue = await app.github.openIssue({ title, body: body + "Sep 20 08:15:00 vm sshd[7]: idle\n".repeat(3000) });
    await app.settled();
    expect(await issue.botComments()).toEqual([expect.stringContaining("IMDS")]);
  });

  it("makes no call for a pull request's comment, or for an event that it doesn't know", async () => {
    const payload = JSON.parse((await openHeldBack()).opened.body);
    const onPullRequest = { ...payload, action: "created", issue: { ...payload.issue, pull_request: {} } };
    const calls = await callsDuring(async () => {
      for (const delivery of [deliveryOf("issue_comment", onPullRequest), deliveryOf("ping", { zen: "" })]) {
        expect((await deliver(app.service().url, delivery)).status).toBe(200);
      }
    });
    expect(calls).toEqual([]);
  });
});

describe("a request that isn't one", () => {
  const webhookUrl = () => `${app.service().url}/api/github/webhooks`;

  it("is refused for a bad or missing signature", async () => {
    const { issue, opened } = await openHeldBack();
    const calls = await callsDuring(async () => {
      expect((await deliver(app.service().url, opened, "another secret")).status).toBe(400);
      expect((await deliver(app.service().url, opened, "development")).status).toBe(400);
      const unsigned = { "x-github-event": "issues", "x-github-delivery": "1" };
      expect((await send(webhookUrl(), "POST", unsigned, opened.body)).status).toBe(400);
    });
    expect(calls).toEqual([]);
    expect(await issue.botComments()).toEqual([]);
  });

  it.each(["", "{", "null", "7", '"text"', '{"action":"opened"}', '{"action":"opened","installation":{"id":1}}'])(
    "is refused for the signed body %j",
    async (body) => {
      expect((await deliver(app.service().url, { id: "1", event: "issues", body })).status).toBe(400);
    },
  );

  it("gets 413 on its stated length, before any of the body is sent", async () => {
    const pending = request(webhookUrl(), { method: "POST", headers: { "content-length": 26 * 1024 * 1024 } });
    pending.flushHeaders();
    const [response] = await once(pending, "response");
    pending.destroy();
    expect(response.statusCode).toBe(413);
  });

  it("gets 413 without a stated length, before the body ends", async () => {
    const headers = { "x-github-event": "issues", "x-github-delivery": "1", "x-hub-signature-256": "sha256=0" };
    const pending = request(webhookUrl(), { method: "POST", headers });
    pending.write(Buffer.alloc(26 * 1024 * 1024, " "));
    const [response] = await once(pending, "response");
    pending.destroy();
    expect(response.statusCode).toBe(413);
  });

  it("gets 404 on any other route", async () => {
    for (const path of ["/", "/probot", "/api/github/webhooks"])
      expect((await app.service().get(path)).status).toBe(404);
  });
});

describe("what an operator sees", () => {
  it("is healthy and ready", async () => {
    for (const path of ["/healthz", "/readyz"]) expect((await app.service().get(path)).status).toBe(200);
  });

  it("counts findings and withdrawals, without a repository's name or its own entries' ids", async () => {
    const repo = "acme/private-plans";
    const entry =
      "title: The widget is jammed\nkind: bug\nlikely: [{ log: widget jammed at gate }]\ncause: Dust.\nfix: Clean it.\n";
    await app.github.openIssue({ repo, title: "Before the entry", body: "Nothing to see." });
    await app.settled();
    await app.github.putFile(".github/dejabug/secret-widget.yml", entry, repo);
    const own = await app.github.openIssue({
      repo,
      title: "It stops",
      body: "```\nerror: widget jammed at gate 4\n```",
    });
    const bundled = await app.github.openIssue(knownReport());
    await app.settled();
    await own.comment("/diagnose wrong");
    await bundled.comment("/diagnose wrong");
    await app.settled();

    const { metric, get } = app.service();
    expect(await metric("dejabug_findings_total", { entry: "own", confidence: "likely" })).toBe(1);
    expect(await metric("dejabug_findings_total", { entry: KNOWN_CAUSE, confidence: "likely" })).toBeGreaterThan(0);
    expect(await metric("dejabug_withdrawals_total", { entry: "own" })).toBe(1);
    expect(await metric("dejabug_withdrawals_total", { entry: KNOWN_CAUSE })).toBe(1);
    expect(await metric("dejabug_deliveries_total", { event: "issues", result: "accepted" })).toBeGreaterThan(2);
    expect(await metric("dejabug_answer_seconds_count")).toBeGreaterThan(3);
    expect(await metric("dejabug_rate_limit_remaining", { installation: "2" })).toBeGreaterThan(4000);
    expect(await metric("dejabug_queue_age_seconds")).toBe(0);
    expect((await get("/metrics")).body).not.toMatch(/acme|private-plans|provider-azure|secret-widget/);
  });

  it("logs JSON with no report text and no secret", async () => {
    const { opened } = await openHeldBack();
    await deliver(app.service().url, opened, "another secret");
    await callsDuring(() => deliver(app.service().url, opened));

    const { output, logs } = app.service();
    expect(logs()).toHaveLength(output().split("\n").length);
    for (const text of ["required variables", "never become nodes", WEBHOOK_SECRET, "ghs_", "PRIVATE KEY"]) {
      expect(output()).not.toContain(text);
    }
  });
});
