import nock from "nock";
import { afterAll, afterEach, describe, expect, it } from "vitest";
import { createClient } from "../../../src/adapters/github/client.js";
import { classify } from "../../../src/adapters/github/errors.js";

const API = "https://github.example.test/api/v3";
const ISSUE = { owner: "acme", repo: "clusters", issue_number: 1 };
const COMMENTS = "/repos/acme/clusters/issues/1/comments";
const NOW = new Date("2026-01-01T00:00:00Z");
const github = createClient({ baseUrl: `${API}/`, token: "token" });

nock.disableNetConnect();
afterEach(() => nock.cleanAll());
afterAll(() => nock.restore());

describe("the client", () => {
  it("pins the API version and follows link headers", async () => {
    nock(API, { reqheaders: { "x-github-api-version": "2022-11-28", authorization: "Bearer token" } })
      .get(COMMENTS)
      .reply(200, [{ id: 1 }], { link: `<${API}/repositories/9/issues/1/comments?after=abc>; rel="next"` })
      .get("/repositories/9/issues/1/comments?after=abc")
      .reply(200, [{ id: 2 }]);
    expect(await github.paginate(github.issues.listComments, ISSUE)).toEqual([{ id: 1 }, { id: 2 }]);
  });

  it("sends a write once, though the answer is a 502", async () => {
    nock(API).post(COMMENTS).reply(502);
    const second = nock(API).post(COMMENTS).reply(201, {});
    await expect(github.issues.createComment({ ...ISSUE, body: "x" })).rejects.toMatchObject({ status: 502 });
    expect(second.isDone()).toBe(false);
  });

  it("gives up on a call that takes too long, as a failure to retry", async () => {
    nock(API).get(COMMENTS).delay(2000).reply(200, []);
    const call = createClient({ baseUrl: API, timeoutMs: 20 }).issues.listComments(ISSUE);
    expect(await call.then(() => "answered", classify)).toEqual({ kind: "failed" });
  });

  it("doesn't take an answer that was cut off for an empty list", async () => {
    for (const body of ["", '[{"id":1},{"i']) {
      nock(API).get(COMMENTS).reply(200, body, { "content-type": "application/json" });
      await expect(github.paginate(github.issues.listComments, ISSUE)).rejects.toThrow("cut off");
    }
  });

  it.each([
    ["<html>Sign in to the network</html>", { "content-type": "text/html" }],
    ["", { "content-type": "text/plain" }],
    ["", {}],
    ["null", { "content-type": "application/json" }],
  ])("takes a proxy's 200 with %j %j for a failure to retry", async (body, headers) => {
    nock(API).get(COMMENTS).reply(200, body, headers).post(COMMENTS).reply(200, body, headers);
    const calls = [github.paginate(github.issues.listComments, ISSUE), github.issues.createComment({ ...ISSUE, body })];
    for (const end of calls.map((call) => call.then(() => "answered", classify)))
      expect(await end).toEqual({ kind: "failed" });
  });

  it("asks before a write, and doesn't send one that is refused", async () => {
    const write = nock(API).post(COMMENTS).reply(201, {});
    nock(API).get(COMMENTS).reply(200, []);
    const paced = createClient({ baseUrl: API, beforeWrite: () => Promise.reject(new Error("not now")) });
    await paced.issues.listComments(ISSUE);
    await expect(paced.issues.createComment({ ...ISSUE, body: "x" })).rejects.toThrow("not now");
    expect(write.isDone()).toBe(false);
  });
});

describe("GitHub's refusals", () => {
  function troubleOf(status: number, message: string, headers = {}) {
    nock(API).post(COMMENTS).reply(status, { message }, headers);
    return github.issues.createComment({ ...ISSUE, body: "x" }).catch((error) => classify(error, NOW));
  }
  const resetIn = (seconds: number) => String(NOW.getTime() / 1000 + seconds);

  it.each([
    [403, "You have exceeded a secondary rate limit", { "retry-after": "30" }, 30],
    [
      429,
      "Too Many Requests",
      { "retry-after": "5", "x-ratelimit-remaining": "0", "x-ratelimit-reset": resetIn(900) },
      5,
    ],
    [403, "API rate limit exceeded", { "x-ratelimit-remaining": "0", "x-ratelimit-reset": resetIn(900) }, 900],
    [429, "API rate limit exceeded", { "x-ratelimit-remaining": "0", "x-ratelimit-reset": resetIn(-3) }, 1],
    [
      403,
      "You have exceeded a secondary rate limit",
      { "x-ratelimit-remaining": "40", "x-ratelimit-reset": resetIn(900) },
      60,
    ],
    [429, "Too Many Requests", {}, 60],
  ])("postpone on %i %s %j", async (status, message, headers, seconds) => {
    const until = new Date(NOW.getTime() + seconds * 1000);
    expect(await troubleOf(status, message, headers)).toEqual({ kind: "rate-limited", until });
  });

  it.each([
    [404, "Not Found", "deleted"],
    [410, "This issue was deleted", "deleted"],
    [403, "Unable to create comment because issue is locked.", "locked"],
    [403, "Repository was archived so is read-only.", "archived"],
    [403, "This installation has been suspended", "suspended"],
  ])("end quietly on %i %s", async (status, message, reason) => {
    expect(await troubleOf(status, message)).toEqual({ kind: "gone", reason: expect.stringContaining(reason) });
  });

  it("end a write to a transferred issue, and don't follow it", async () => {
    const moved = "/repositories/9/issues/7/comments";
    const followed = nock(API).persist().get(moved).reply(200, []).post(moved).reply(201, {});
    expect(await troubleOf(301, "Moved Permanently", { location: API + moved })).toMatchObject({ kind: "gone" });
    expect(followed.pendingMocks()).toHaveLength(2);
  });

  it.each([
    [401, "Bad credentials"],
    [403, "Resource not accessible by integration"],
    [410, "This API version is no longer supported"],
    [422, "Validation Failed"],
    [502, "Bad Gateway"],
  ])("are failures on %i %s", async (status, message) => {
    expect(await troubleOf(status, message)).toEqual({ kind: "failed" });
  });
});
