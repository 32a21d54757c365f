import nock from "nock";
import { afterAll, afterEach, expect, it, vi } from "vitest";
import { classify } from "../../src/adapters/github/errors.js";
import { GitHubApp } from "../../src/service/github-app.js";
import { createLog } from "../../src/service/log.js";
import { PRIVATE_KEY } from "../support/github.js";

const API = "https://github.example.test";
const TOKENS = "/app/installations/5/access_tokens";
const ISSUE = { owner: "acme", repo: "clusters", issue_number: 1 };
const ISSUE_PATH = "/repos/acme/clusters/issues/1";

nock.disableNetConnect();
afterEach(() => nock.cleanAll());
afterAll(() => nock.restore());

const newApp = () => new GitHubApp({ APP_ID: 1, PRIVATE_KEY, GITHUB_API_URL: API });
const installation = (signal = new AbortController().signal) => newApp().asInstallation(5, { signal });

function grant(token: string) {
  nock(API)
    .post(TOKENS)
    .matchHeader("x-github-api-version", "2022-11-28")
    .reply(201, { token, expires_at: "2099-01-01" });
  return nock(API).matchHeader("authorization", `Bearer ${token}`);
}

it("keeps a new token that GitHub refuses at first", async () => {
  const github = installation();
  grant("first").get(ISSUE_PATH).twice().reply(401, { message: "Bad credentials" }).get(ISSUE_PATH).reply(200, {});
  await expect(github.issues.get(ISSUE)).rejects.toMatchObject({ status: 401 });
  await expect(github.issues.get(ISSUE)).rejects.toMatchObject({ status: 401 });
  await github.issues.get(ISSUE);
  expect(nock.pendingMocks()).toEqual([]);
});

it("keeps an older token until GitHub refuses it, and then gets another", async ({ onTestFinished }) => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const github = installation();
  grant("first").get(ISSUE_PATH).reply(200, {}).get(ISSUE_PATH).reply(401, { message: "Bad credentials" });
  grant("second").get(ISSUE_PATH).reply(200, {});
  await github.issues.get(ISSUE);
  vi.advanceTimersByTime(5000);
  await expect(github.issues.get(ISSUE)).rejects.toMatchObject({ status: 401 });
  await github.issues.get(ISSUE);
  expect(nock.pendingMocks()).toEqual([]);
});

it.each([
  [403, "This installation has been suspended"],
  [404, "Not Found"],
])("ends quietly when the token is refused with %i %s", async (status, message) => {
  nock(API).post(TOKENS).reply(status, { message });
  expect(await installation().issues.get(ISSUE).catch(classify)).toMatchObject({ kind: "gone" });
});

it("starts no call once it is told to stop", async () => {
  const reason = new Error("stopping");
  await expect(installation(AbortSignal.abort(reason)).issues.get(ISSUE)).rejects.toBe(reason);
});

it.each([401, 404])("doesn't take a %i for the App itself for a deleted issue", async (status) => {
  nock(API).get("/app").reply(status, { message: "No" });
  const error = await newApp()
    .identity()
    .catch((caught) => caught);
  expect(error.message).toContain("check APP_ID");
  expect(classify(error)).toEqual({ kind: "failed" });
});

it("logs a failed write without its text or its token", async () => {
  grant("ghs_abcdefghijklmnop").post(`${ISSUE_PATH}/comments`).reply(502, { message: "Bad Gateway" });
  const lines: string[] = [];
  const log = createLog("info", { write: (line) => lines.push(line) });
  await installation()
    .issues.createComment({ ...ISSUE, body: "the report" })
    .catch((err) => log.warn({ err }, "failed"));
  expect(JSON.parse(lines[0]).err).toEqual({ message: "Bad Gateway", status: 502 });
});
