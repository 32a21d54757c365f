import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { dejabug } from "../support/cli.js";
import { isWrite } from "../support/gateway.js";
import { type GitHub, REPO, startGitHub } from "../support/github.js";
import { MAIN } from "../support/service.js";

let github: GitHub;

beforeAll(async () => {
  github = await startGitHub({ repos: [REPO, "acme/quiet"] });
  await github.openIssue({ title: "The *daemon* stops \u001b[31m", body: "It stops.", labels: ["bug"] });
  const asked = await github.openIssue({ title: "The spool fills up", body: "It fills up.", labels: ["bug"] });
  await asked.comment("Which disk is it on?", "maintainer");
  await asked.comment("A network share.");
});
afterAll(() => github?.close());

async function digest(...args: string[]): Promise<string> {
  const env = { GITHUB_API_URL: github.url, GITHUB_TOKEN: "token-maintainer" };
  return (await promisify(execFile)(process.execPath, [MAIN, "digest", ...args], { env })).stdout;
}

test("prints the sections that have something in them, and writes nothing", async () => {
  expect((await digest(REPO)).split("\n")).toEqual([
    "Reporters who have answered (1)",
    "  - #2 The spool fills up · waiting under a day",
    "",
    "Bug reports without an answer (1)",
    "  - #1 The *daemon* stops [31m · under a day",
    "",
  ]);
  expect(await digest("acme/quiet")).toBe("Nothing needs a maintainer.\n");
  expect(github.calls.filter(isWrite)).toEqual([]);
});

test("--json has every list", async () => {
  const [answered, unanswered] = [2, 1].map((number) => [expect.objectContaining({ number })]);
  const empty = { regressions: [], spikes: [], unexplained: [], learnable: [], entries: [], unread: 0 };
  expect(JSON.parse(await digest(REPO, "--json"))).toEqual({ ...empty, answered, unanswered });
});

test("a wrong name is named", async () => {
  await expect(digest("acme/missing")).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("acme/missing: no such repository"),
  });
  expect(dejabug(["digest", "clusters"])).toMatchObject({ status: 2, stderr: expect.stringContaining("owner/name") });
});
