import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { type App, startApp } from "../support/app.js";
import { isWrite } from "../support/gateway.js";
import type { Issue } from "../support/github.js";
import { DETAILS, KNOWN, OWN_FILES, QUOTA, report, SPOOL, UNKNOWN, VAGUE } from "../triage/fixtures.js";

// Each has an hourly allowance of its own.
const [MAIN, ROLES, SETTINGS, RELEASES] = ["acme/main", "acme/roles", "acme/settings", "acme/releases"];
let app: App;

beforeAll(async () => {
  app = await startApp({ repos: [MAIN, ROLES, SETTINGS, RELEASES], people: ["triager", "friend"] });
  for (const repo of [MAIN, ROLES, SETTINGS, RELEASES]) {
    for (const [path, text] of Object.entries(OWN_FILES)) await app.github.putFile(path, text, repo);
  }
  // These tests open the same report again and again, which would earn each a list of the others.
  await app.github.putFile(".github/dejabug.yml", "related-issues: false", MAIN);
  await app.github.putFile(".github/dejabug.yml", "related-issues: false\nmaintainers: [friend]", ROLES);
  await app.github
    .as("maintainer")
    .repos.addCollaborator({ owner: "acme", repo: "roles", username: "triager", permission: "triage" });
  await app.settled();
});
afterAll(() => app?.close());

async function open(body: string, repo = MAIN): Promise<Issue> {
  const issue = await app.github.openIssue({ title: "The daemon stops", body, labels: ["bug"], repo });
  await app.settled();
  return issue;
}

/** Comments, and returns what the bot then posts. */
async function say(issue: Issue, body: string, by?: string): Promise<string> {
  const before = (await issue.botComments()).length;
  await issue.comment(body, by);
  await app.settled();
  return (await issue.botComments()).slice(before).join("\n");
}

it("asks, takes the answer, points to the cause, and follows an edit", async () => {
  const issue = await open(VAGUE);
  expect(await issue.labels()).toEqual(["bug", DETAILS]);
  expect(await say(issue, report(SPOOL))).toContain("my updated comment");
  expect(await issue.labels()).toEqual(["bug", KNOWN]);

  const [, reply] = await issue.comments();
  await app.github.as("reporter").issues.updateComment({ ...issue.ref, comment_id: reply.id, body: report(UNKNOWN) });
  await app.settled();
  expect((await issue.botComments())[0]).toContain("no longer applies");
  expect(await issue.labels()).toEqual(["bug"]);
});

it("follows a pushed entry, and names its release once the tag exists", async () => {
  const [repo, path] = [{ owner: "acme", repo: "releases" }, ".github/dejabug/spool-lock.yml"];
  await app.github.putFile(path, OWN_FILES[path].replace(/^fixed:.*/m, ""), RELEASES);
  await app.github.putFile(".github/dejabug.yml", "related-issues: false", RELEASES);
  const issue = await open(report(SPOOL), RELEASES);
  await app.github.putFile(path, OWN_FILES[path], RELEASES);
  await app.settled();
  expect(await issue.botComments()).toEqual([expect.stringContaining("**2.1.0**")]);

  const { git, repos } = app.github.as("maintainer");
  const [{ sha }] = (await repos.listCommits(repo)).data;
  await git.createRef({ ...repo, ref: "refs/tags/v2.1.0", sha });
  // The emulator sends no push event for a tag.
  await app.github.putFile("CHANGELOG.md", "2.1.0", RELEASES);
  await app.settled();
  expect((await issue.botComments()).slice(1)).toEqual([expect.stringContaining("is released in Widget **2.1.0**")]);
});

it("spends at most 6 calls on a new issue", async () => {
  const before = app.github.calls.length;
  await open(VAGUE);
  expect(app.github.calls.length - before).toBeLessThanOrEqual(6);
});

describe("/diagnose", () => {
  it("is answered with a reaction and a reply, also on a closed issue", async () => {
    const issue = await open(report(SPOOL));
    await issue.edit({ state: "closed" });
    expect(await say(issue, "/Diagnose", "bystander")).toContain("spool-lock");
    expect(app.github.calls.filter(({ path }) => path.endsWith("/reactions"))).not.toEqual([]);
    expect(await say(issue, "```\n/diagnose\n```")).toBe("");
  });

  it("joins the reporter's log to the report, and keeps anyone else's apart", async () => {
    const issue = await open(report(UNKNOWN));
    expect(await say(issue, `/diagnose\n${SPOOL}`)).toContain("spool-lock");
    const [diagnosis] = await issue.botComments();
    expect(await say(issue, `/diagnose\n${report(QUOTA)}`, "bystander")).toContain("a different cause");
    expect((await issue.botComments())[0]).toBe(diagnosis);
  });

  it("helps, suggests, and stops at 5 answers and a notice", async () => {
    const issue = await open(report(UNKNOWN));
    expect(await say(issue, "/diagnose hepl")).toContain("Did you mean `/diagnose help`?");
    for (let count = 0; count < 7; count++) await issue.comment("/diagnose help", "bystander");
    await app.settled();
    const comments = await issue.botComments();
    expect(comments).toHaveLength(6);
    expect(comments.slice(-2)).toEqual([expect.stringContaining("| Command |"), expect.stringContaining("my limit")]);
  });
});

describe("who may", () => {
  it.each(["reporter", "triager"])("wrong: the %s, but no bystander", async (by) => {
    const issue = await open(report(SPOOL), ROLES);
    expect(await say(issue, "/diagnose wrong", "bystander")).toContain("Only the reporter and maintainers");
    expect(await issue.labels()).toContain(KNOWN);
    expect(await say(issue, "/diagnose wrong", by)).toContain("Withdrawn");
    expect(await issue.labels()).not.toContain(KNOWN);
  });

  it.each(["maintainer", "triager", "friend"])("confirm: the %s, but not the reporter", async (by) => {
    const issue = await open(report(UNKNOWN), ROLES);
    expect(await say(issue, "/diagnose confirm quota-full")).toContain("Only maintainers");
    expect(await say(issue, "/diagnose confirm quota-full", by)).toContain("Raise the quota");
    expect(await issue.labels()).toContain(KNOWN);
  });

  it("off and on: maintainers", async () => {
    const issue = await open(report(UNKNOWN), ROLES);
    expect(await say(issue, "/diagnose off")).toContain("Only maintainers");
    await say(issue, "/diagnose off", "triager");
    expect(await say(issue, `/diagnose\n${SPOOL}`)).toBe("");
    expect(await say(issue, "/diagnose on")).toContain("Only maintainers");
    expect(await say(issue, "/diagnose on", "triager")).toContain("following this issue again");
    expect(await say(issue, "/diagnose")).toContain("spool-lock");
  });

  it("learn: maintainers", async () => {
    const issue = await open(report(UNKNOWN), ROLES);
    expect(await say(issue, "/diagnose learn")).toContain("Only maintainers");
    expect(await say(issue, "/diagnose learn", "triager")).toMatch(/draft/i);
  });
});

it("takes new settings from a push: broken ones hold it back, and a dry run writes nothing", async () => {
  await app.github.putFile(".github/dejabug.yml", "ask: true\ndryrun: true\n", SETTINGS);
  const issue = await open(report(SPOOL), SETTINGS);
  expect(await issue.botComments()).toEqual([]);
  expect(await say(issue, "/diagnose")).toContain(".github/dejabug.yml:2");

  await app.github.putFile(".github/dejabug.yml", "dry-run: true\n", SETTINGS);
  const before = app.github.calls.length;
  await open(report(SPOOL), SETTINGS);
  expect(app.github.calls.slice(before).filter(isWrite)).toEqual([]);
  expect(app.service().logs()).toContainEqual(
    expect.objectContaining({ plan: expect.arrayContaining([`add ${KNOWN}`]) }),
  );
});

it("takes a changed entry from a push", async () => {
  const path = ".github/dejabug/quota-full.yml";
  await app.github.putFile(path, OWN_FILES[path].replace("Raise the quota", "Buy more sprockets"), MAIN);
  expect(await (await open(report(QUOTA))).botComments()).toEqual([expect.stringContaining("Buy more sprockets")]);
});
