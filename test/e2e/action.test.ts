import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { LEDGER, mergeFix } from "../history/fixtures.js";
import { runStep } from "../support/action-steps.js";
import { backportedFix } from "../support/backported.js";
import { folderWith } from "../support/cli.js";
import { failure, isNewComment, isWrite } from "../support/gateway.js";
import { serveGit } from "../support/git-server.js";
import { type GitHub, type Issue, startGitHub } from "../support/github.js";
import { json } from "../support/http.js";
import { AZURE, KNOWN_CAUSE, knownReport } from "../support/reports.js";
import { until } from "../support/wait.js";
import { OWN_FILES, report, SLOW, SPOOL } from "../triage/fixtures.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const { steps } = parse(readFileSync(join(ROOT, "action.yml"), "utf8")).runs;
const ACTIONS = "github-actions[bot]";
const REPOS = {
  stale: "acme/stale",
  broken: "acme/broken",
  deleted: "acme/deleted",
  dry: "acme/dry",
  plain: "acme/plain",
  widget: "acme/widget",
  idle: "acme/idle",
};

let github: GitHub;

beforeAll(async () => {
  const repos = [AZURE, ...Object.values(REPOS)];
  github = await startGitHub({ repos, people: [ACTIONS] });
  for (const [owner, repo] of repos.map((name) => name.split("/"))) {
    await github.as("maintainer").repos.addCollaborator({ owner, repo, username: ACTIONS, permission: "push" });
  }
  // A workflow's token belongs to no user.
  github.intercept(({ path }, forward) =>
    path === "/user" ? failure(403, "Resource not accessible by integration") : forward(),
  );
});
afterAll(() => github?.close());

/** Runs action.yml's last step as a runner would. */
function runAction(event: string, payload: string, repo: string, more = {}) {
  const folder = folderWith({ "event.json": payload, "summary.md": "" });
  const env = {
    PATH: process.env.PATH,
    GITHUB_ACTIONS: "true",
    GITHUB_API_URL: github.url,
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: join(folder, "event.json"),
    GITHUB_REPOSITORY: repo,
    GITHUB_STEP_SUMMARY: join(folder, "summary.md"),
    GITHUB_TOKEN: `token-${ACTIONS}`,
    WRITE_INTERVAL_MS: "0",
    ...more,
  };
  return new Promise<{ code: number; output: string; summary: string }>((resolve) => {
    execFile("bash", ["--noprofile", "--norc", "-c", steps.at(-1).run], { cwd: ROOT, env }, (error, stdout, stderr) => {
      const summary = readFileSync(env.GITHUB_STEP_SUMMARY, "utf8");
      resolve({ code: Number(error?.code ?? 0), output: stdout + stderr, summary });
    });
  });
}

/** With the latest such event that GitHub sent for this issue. */
async function runOn({ ref, number }: Issue, event = "issues", more = {}) {
  const repo = `${ref.owner}/${ref.repo}`;
  const { body } = await until("the event is sent", async () =>
    github.relay.deliveries.findLast((delivery) => {
      const { issue, repository } = JSON.parse(delivery.body);
      return delivery.event === event && issue.number === number && repository.full_name === repo;
    }),
  );
  return runAction(event, body, repo, more);
}

const answersOn = async (issue: Issue) =>
  (await issue.comments()).filter(({ user }) => user.login === ACTIONS).map(({ body }) => body);

test("no step puts an expression into a shell, and nothing that installs gets the token", () => {
  expect(steps.filter(({ run }) => run?.includes("${{"))).toEqual([]);
  expect(steps.filter((step) => /token/i.test(JSON.stringify(step)))).toEqual([steps[0], steps.at(-1)]);
});

test("a deleted comment without a label stays deleted, until /diagnose", async () => {
  for (const [path, text] of Object.entries(OWN_FILES)) await github.putFile(path, text, REPOS.deleted);
  const issue = await github.openIssue({ title: "The daemon stops", body: report(SLOW), repo: REPOS.deleted });
  await runOn(issue);
  const [{ id }] = await issue.comments();
  await github.as("maintainer").issues.deleteComment({ ...issue.ref, comment_id: id });
  expect((await runOn(issue, "issue_comment")).summary).toContain("comment was deleted");

  // Later runs have only the timeline, where the emulator shows no deletions.
  const deletion = { event: "comment_deleted", actor: { login: "maintainer" }, created_at: new Date().toISOString() };
  github.intercept(({ path }, forward) =>
    path === `/repos/${REPOS.deleted}/issues/${issue.number}/timeline` ? json(200, [deletion]) : forward(),
  );
  await issue.edit({ body: report(SPOOL) });
  expect((await runOn(issue)).summary).toContain("comment was deleted");
  await runAction("schedule", "{}", REPOS.deleted);
  expect([await answersOn(issue), await issue.labels()]).toEqual([[], []]);

  await issue.comment("/diagnose");
  await runOn(issue, "issue_comment");
  expect((await answersOn(issue))[0]).toContain("Delete the lock file");
});

test("answers a new issue once, follows an edit, and answers a command", async () => {
  const title = "$(echo title) `echo title` ::error::title";
  const issue = await github.openIssue({ ...knownReport(), title });
  const first = await runOn(issue);
  expect(first).toMatchObject({ code: 0, summary: expect.stringContaining(`\`${KNOWN_CAUSE}\`, likely`) });
  expect(first.summary).toContain("- post a diagnosis comment\n- add triage/known-cause");
  expect(first.summary + first.output).not.toContain("title");
  expect(await answersOn(issue)).toEqual([expect.stringContaining("0.5.4")]);

  const calls = github.calls.length;
  expect((await runOn(issue)).summary).toContain("Nothing was written");
  expect(github.calls.slice(calls).filter(isWrite)).toEqual([]);

  await issue.edit({ body: knownReport("0.6.0").body });
  await runOn(issue);
  expect([(await answersOn(issue)).length, await issue.labels()]).toEqual([1, ["triage/possible-regression"]]);

  await issue.comment("/diagnose wrong");
  expect((await runOn(issue, "issue_comment")).code).toBe(0);
  expect([(await answersOn(issue)).length, await issue.labels()]).toEqual([
    2,
    expect.not.arrayContaining(["triage/possible-regression"]),
  ]);
});

test("finds related issues through search", async () => {
  const report = (host: string) => ({
    repo: REPOS.plain,
    title: "Ledger compaction aborts with a checksum mismatch",
    body: `Compaction on ${host} stops every night.\n\n\`\`\`\nerror: ledger compaction aborted: segment checksum mismatch in journal\n\`\`\``,
  });
  const earlier = await github.openIssue({ ...report("db-1"), by: "bystander" });
  for (const title of ["Add a dark theme", "Typo in the guide", "Support ARM"]) {
    await github.openIssue({ repo: REPOS.plain, title, body: title });
  }
  const issue = await github.openIssue(report("db-7"));
  await runOn(issue);
  expect(github.calls.findLast(({ path }) => path === "/search/issues").query.get("q")).toContain(REPOS.plain);
  expect(await answersOn(issue)).toEqual([expect.stringContaining(`/issues/${earlier.number}`)]);
});

test("clones only when a run needs it, and leaves nothing behind", async () => {
  const [repo, RUNNER_TEMP] = [REPOS.widget, folderWith({})];
  const git = await serveGit(github, { [repo]: backportedFix(2).repository.dir });
  onTestFinished(git.close);
  const first = await github.openIssue({ ...LEDGER.first, repo, by: "bystander" });
  await runOn(first, "issues", { RUNNER_TEMP });
  expect(git.requests).toEqual([]);

  await first.comment(`Fixed by #${await mergeFix(github, repo)}.`, "maintainer");
  await first.edit({ state: "closed" }, "maintainer");
  const second = await github.openIssue({ ...LEDGER.second, repo });
  await runOn(second, "issues", { RUNNER_TEMP });
  expect((await answersOn(second))[0]).toContain("(same error; fixed in 1.4.2 and 1.5.0; you run 1.3.2)");
  expect(git.requests[0]).toEqual({ repo, token: `token-${ACTIONS}` });
  expect(readdirSync(RUNNER_TEMP)).toEqual([]);
});

test("doesn't answer twice when GitHub loses its reply to the write", async () => {
  const issue = await github.openIssue(knownReport());
  const restore = github.intercept(async (call, forward) => {
    const reply = await forward();
    return isNewComment(call) ? failure(502, "Bad Gateway") : reply;
  });
  onTestFinished(restore);
  expect((await runOn(issue)).code).toBe(0);
  expect([(await answersOn(issue)).length, await issue.labels()]).toEqual([1, ["triage/known-cause"]]);
});

test("sweeps on a schedule", async () => {
  const repo = REPOS.stale;
  await github.putFile(".github/dejabug.yml", "stale: [{ only-labels: waiting, days-before-stale: 0 }]", repo);
  const issue = await github.openIssue({ repo, title: "It stops", body: "Since yesterday." });
  await issue.label("waiting");
  await until("the sweep acts", async () =>
    (await runAction("schedule", '{"schedule":"17 5 * * *"}', repo)).summary.includes("- #1: warn, and mark as stale"),
  );
  expect(await issue.labels()).toEqual(["waiting", "lifecycle/stale"]);
});

test("brings a changed entry to an open issue on a schedule", async () => {
  const repo = REPOS.plain;
  const put = (cause: string) =>
    github.putFile(
      ".github/dejabug/belt.yml",
      `{ title: A slack belt, kind: bug, likely: [{ log: belt slipped off the pulley }], cause: ${cause}, fix: Tighten it. }`,
      repo,
    );
  await put("It is loose.");
  const issue = await github.openIssue({
    repo,
    title: "No drive",
    body: "```\nerror: belt slipped off the pulley\n```",
  });
  await runOn(issue);
  await put("It is worn.");
  expect((await runAction("schedule", "{}", repo)).summary).toContain(
    `- #${issue.number}: update the diagnosis comment`,
  );
  expect(await answersOn(issue)).toEqual([expect.stringContaining("It is worn.")]);
});

test("a dry run shows its plan and a broken entry, and writes nothing", async () => {
  await github.putFile(".github/dejabug.yml", "dry-run: true\npacks: [karpenter-azure]", REPOS.dry);
  await github.putFile(".github/dejabug/half.yml", "title: Only a title", REPOS.dry);
  const issue = await github.openIssue({ ...knownReport(), repo: REPOS.dry });
  const { code, summary } = await runOn(issue);
  expect([code, await answersOn(issue)]).toEqual([0, []]);
  expect(summary).toMatch(/Dry run. It would:\n\n- post a diagnosis comment.*half\.yml:1/s);
});

test("fails on broken settings", async () => {
  await github.putFile(".github/dejabug.yml", "stale: sometimes", REPOS.broken);
  const issue = await github.openIssue({ ...knownReport(), repo: REPOS.broken });
  expect(await runOn(issue)).toMatchObject({ code: 1, summary: expect.stringMatching(/failed.*dejabug\.yml:1/) });
  expect(await answersOn(issue)).toEqual([]);
});

test("names the permissions that a token lacks", async () => {
  const issue = await github.openIssue(knownReport());
  onTestFinished(
    github.intercept((call, forward) =>
      isWrite(call) ? failure(403, "Resource not accessible by integration") : forward(),
    ),
  );
  expect(await runOn(issue)).toMatchObject({ code: 1, output: expect.stringContaining("issues: write") });
});

test("ends quietly on an issue that is gone", async () => {
  expect(await runAction("issues", '{"issue":{"number":999}}', AZURE)).toMatchObject({
    code: 0,
    summary: expect.stringContaining("it was deleted"),
  });
});

test.each([
  ["push", "{}", {}, /can't run on push/],
  ["issues", '{"issue":', {}, /not an issue's event/],
  ["schedule", "{}", { GITHUB_TOKEN: "" }, /`token` input is empty/],
  ["schedule", "{}", { CUSTOM_TOKEN: "true" }, /set the `identity` input/],
])("refuses %s with %s and %j in one line", async (event, payload, env, message) => {
  const { code, output } = await runAction(event, payload, AZURE, env);
  expect([code, output.trim().split("\n")]).toEqual([1, [expect.stringMatching(message)]]);
});

test("the scheduled run answers the issues that came while the settings were broken", async () => {
  await github.putFile(".github/dejabug.yml", "stale: false", AZURE);
  // Without a cause, or the refresh would answer it.
  const earlier = await github.openIssue({
    title: "It is broken",
    body: "It stops.",
    labels: ["bug"],
    repo: AZURE,
  });
  await github.putFile(".github/dejabug.yml", "stale: sometimes", AZURE);
  const issue = await github.openIssue({ ...knownReport(), repo: AZURE });
  expect((await runOn(issue)).code).toBe(1);

  await github.putFile(".github/dejabug.yml", "stale: false", AZURE);
  expect(await runAction("schedule", "{}", AZURE)).toMatchObject({
    code: 0,
    summary: expect.stringContaining(KNOWN_CAUSE),
  });
  expect([(await answersOn(issue)).length, await answersOn(earlier)]).toEqual([1, []]);
});

test("the first step ends a run that has nothing to do, and any failure of its own lets the run go on", async () => {
  const issue = await github.openIssue({ ...knownReport(), repo: REPOS.idle });
  await runOn(issue);
  async function outputAfter(label: string, more = {}) {
    await issue.label(label);
    const { body } = github.relay.deliveries.findLast(({ event }) => event === "issues");
    const temp = folderWith({ "event.json": body, output: "" });
    const env = { GITHUB_API_URL: github.url, GITHUB_EVENT_NAME: "issues", GITHUB_REPOSITORY: REPOS.idle };
    await runStep(steps[0], ROOT, temp, { ...env, GITHUB_TOKEN: `token-${ACTIONS}`, ...more });
    return readFileSync(join(temp, "output"), "utf8");
  }
  expect(await outputAfter("area/pumps")).toBe("idle=true\n");
  const restore = github.intercept(() => failure(502, "Bad Gateway"));
  expect(await outputAfter("area/gears").finally(restore)).toBe("");
  expect(await outputAfter("triage/needs-information")).toBe("");
});
