import { execFile } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { withMarker } from "../../src/triage/thread/marker.js";
import { LEDGER, QUOTA } from "../history/fixtures.js";
import { dejabug, folderWith } from "../support/cli.js";
import { failure } from "../support/gateway.js";
import { TestRepository } from "../support/git.js";
import { type GitHub, REPO, startGitHub } from "../support/github.js";
import { entryFile } from "../support/knowledge.js";
import { MAIN } from "../support/service.js";

const TORN = entryFile("torn", { likely: [{ log: "overlaps its successor" }] });
const jsonl = (issues: object[]) => issues.map((issue) => JSON.stringify(issue)).join("\n");
const linesOf = (stdout: string) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const on = (day: string) => `2025-${day}T00:00:00Z`;

describe("an export", () => {
  const fixed = { closed_at: on("02-01"), comments: [{ body: "Fixed by #40" }] };
  const issues = [
    { number: 5, ...QUOTA.first, created_at: on("03-01") },
    { number: 1, ...QUOTA.first, created_at: on("01-01"), ...fixed },
    { number: 2, ...QUOTA.second, created_at: on("01-10") },
    {
      number: 3,
      ...LEDGER.first,
      created_at: on("01-20"),
      comments: [{ author_association: "MEMBER", body: "/diagnose wrong" }],
    },
    {
      number: 4,
      title: "Dark theme",
      body: null,
      created_at: on("01-21"),
      user: "a",
      comments: [{ user: "a", body: LEDGER.first.body }],
    },
    {
      number: 6,
      ...LEDGER.third,
      created_at: on("03-02"),
      comments: [{ author_association: "NONE", body: "/diagnose wrong" }],
    },
    { number: 7, ...LEDGER.third, created_at: on("03-03"), user: { login: "renovate[bot]" } },
    { number: 8, ...QUOTA.first, created_at: on("03-04"), pull_request: {} },
  ];
  function backtest(content: string | Buffer, ...args: string[]) {
    const cwd = folderWith({ "issues.jsonl": content, "own/torn.yml": TORN.text });
    return dejabug(["backtest", "issues.jsonl", "--repo", "acme/widget", "--knowledge", "own", ...args], { cwd });
  }

  test("is replayed in order, and each issue sees only what existed when it was opened", () => {
    const results = linesOf(backtest(gzipSync(jsonl(issues)), "--jsonl").stdout);
    expect(results.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7]);
    const [first, second, third, fourth, fifth, , byBot] = results;
    expect(first).toMatchObject({ related: [], comment: null });
    expect(second.related).toEqual([{ number: 1, shown: true }]);
    expect(second.comment).toMatch(/\[#1\].*\(still open\)/);
    expect(fifth.comment).toMatch(/\[#1\].*\(fixed by \[acme\/widget#40\]/);
    expect(third.comment).toContain("Likely cause");
    expect(fourth.findings).toEqual([]);
    expect(byBot.comment).toBeNull();
    for (const { related, comment } of results) {
      for (const { number, shown } of related) expect(comment?.includes(`[#${number}]`) ?? false).toBe(shown);
    }
  });

  test("is summed up", () => {
    const { stdout, stderr } = backtest(jsonl(issues));
    expect(stderr).toContain("Replayed 7 of 7 issues");
    expect(stdout).toMatch(/2 +28\.6% +█ answered/);
    expect(stdout).toMatch(/2025-02 +0\n/);
    expect(stdout).toMatch(/Hits per entry\n +2 +torn +\(#3 #6\)/);
    expect(stdout).toMatch(/wrong\n +1 +torn +\(#3\)/);
    expect(stdout).toMatch(/explains\n +3 +tenant quota for archived blobs is exhausted +\(#1 #2 #5\)/);
  });

  test("from gh is read too, and the bot's own replies say what was withdrawn", () => {
    const reply = withMarker({ kind: "reply", to: 1, withdrawn: ["retired"] }, "Withdrawn.");
    const comments = [{ author: { login: "dejabug[bot]" }, body: reply }];
    const issue = { number: 1, ...LEDGER.first, state: "OPEN", createdAt: on("01-01"), closedAt: null, comments };
    expect(backtest(jsonl([issue])).stdout).toMatch(/wrong\n +1 +retired +\(#1\)/);
  });

  test.each([
    ["", "holds no issues"],
    ["[]", "holds no issues"],
    [`${jsonl(issues.slice(0, 1))}\n{"title"`, "line 2: not valid JSON"],
    [jsonl([{ title: "a", created_at: on("01-01") }]), "line 1: number"],
    [jsonl([{ title: "a", number: 1, created_at: "soon" }]), "line 1: created_at: should be a date"],
    [gzipSync(jsonl(issues)).subarray(0, 100), "damaged or cut off"],
  ])("that is broken is refused (%#)", (content, message) => {
    expect(backtest(content)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
  });

  test("can be arrays, also several in a row", () => {
    const pages = `${JSON.stringify(issues.slice(0, 2), null, 2)}${JSON.stringify(issues.slice(2))}\n`;
    expect(backtest(pages).stdout).toBe(backtest(jsonl(issues)).stdout);
  });

  test("that is missing is not taken for a repository", () => {
    expect(dejabug(["backtest", "exports/issues.jsonl"]).stderr).toBe("dejabug: exports/issues.jsonl: no such file\n");
  });
});

describe("a backtest predicts the live bot", () => {
  const numbered = (...issues: object[]) =>
    issues.map((issue, index) => ({ number: index + 1, created_at: on(`01-1${index}`), user: `u${index}`, ...issue }));
  function backtest(issues: object[], files: Record<string, string>, ...args: string[]) {
    const cwd = folderWith({ "issues.jsonl": jsonl(issues), "own/torn.yml": TORN.text, ...files });
    return dejabug(["backtest", "issues.jsonl", "--repo", "acme/widget", ...args], { cwd });
  }
  const REPORTS = numbered(LEDGER.first, { ...LEDGER.second, labels: ["Skip"] }, QUOTA.first, QUOTA.second);
  const withSettings = (text: string, ...args: string[]) =>
    backtest(REPORTS, { "s.yml": text }, "--knowledge", "own", "--settings", "s.yml", ...args);
  const commentedIn = (stdout: string) => linesOf(stdout).flatMap(({ number, comment }) => (comment ? number : []));

  test.each([
    ["", [1, 2, 4]],
    ["\uFEFFignore-labels: [skip]\r\n", [1, 4]],
    ["ignore-authors: [u0]\nautomation-accounts: [u3]", [2]],
    ["related-issues: false", [1, 2]],
    ["disabled-entries: [torn]", [2, 4]],
    ["start-date: 2025-01-12", [4]],
    ["dry-run: true", [1, 2, 4]],
  ])("with the settings %j", (text, numbers) => {
    expect(commentedIn(withSettings(text, "--jsonl").stdout)).toEqual(numbers);
  });

  test("and says what the settings kept it out of, and what is wrong with them", () => {
    const { stdout, stderr } = withSettings("ignore-labels: [skip]\ndisabled-entries: [tron]");
    expect(stdout).toMatch(/left alone\n +1 +of those because the settings ignore one of its labels/);
    expect(stderr).toMatch(/s\.yml:2.*no entry "tron"/);
    expect(withSettings("ask: sometimes")).toMatchObject({ status: 1, stderr: expect.stringContaining("s.yml:1") });
    expect(backtest(REPORTS, {}, "--settings", "gone.yml").stderr).toContain("gone.yml");
  });

  test("with the settings of its own repository's checkout, and of no other", () => {
    const checkout = new TestRepository();
    checkout.commit("Begin", { ".github/dejabug.yml": "related-issues: false" });
    checkout.git("remote", "add", "origin", "git@github.com:acme/widget.git");
    const run = (repo: string) =>
      dejabug(["backtest", "-", "--repo", repo, "--jsonl"], { cwd: checkout.dir, input: jsonl(REPORTS) }).stdout;
    expect([commentedIn(run("acme/widget")), commentedIn(run("acme/gadget"))]).toEqual([[], [2, 4]]);
  });

  test("and judges the links by marked duplicates", () => {
    const closed = (body: string, author_association = "MEMBER") => ({
      closed_at: on("02-01"),
      comments: [{ body, author_association }],
    });
    const issues = numbered(
      LEDGER.first,
      QUOTA.first,
      { ...QUOTA.second, ...closed("Duplicate of #2") },
      { ...QUOTA.second, duplicate_of: 1 },
      { title: "Dark theme", ...closed("Closing as a duplicate of https://github.com/acme/widget/issues/2.") },
      { ...QUOTA.second, ...closed("This is not a duplicate of #2.") },
      { ...QUOTA.second, ...closed("Duplicate of #2", "NONE") },
      { title: "Typo in the guide", ...closed("Duplicate of https://github.com/acme/gadget/issues/1") },
    );
    expect(backtest(issues, {}).stdout).toMatch(
      /3 +marked as a duplicate: 2 got links, 1 of them to the right issue \(50%\)\n.*can't judge the links on 2 issues/,
    );
  });

  test("and by the fixes that a clone and the comments name", () => {
    const clone = new TestRepository();
    clone.now = Date.parse(on("02-01"));
    clone.commit("Raise the quota (#40)\n\nFixes #1");
    const closed_at = on("03-01");
    const issues = numbered(
      { ...QUOTA.first, closed_at },
      { ...QUOTA.second, closed_at, comments: [{ body: "Fixed by #40" }] },
    );
    expect(backtest(issues, {}).stdout).not.toContain("same fix");
    expect(backtest(issues, {}, "--clone", clone.dir).stdout).toMatch(/1 +closed by the same fix: 1 got links, 1 of/);
  });

  test("and shows the spikes", () => {
    const issues = numbered(LEDGER.second, LEDGER.third, { ...LEDGER.third, labels: ["skip"] });
    expect(backtest(issues, {}).stdout).toMatch(
      /Spikes\n +3 .*overlaps.*2025-01-12, from 3 people, 3 of them on 1\.3 /,
    );
    expect(backtest(issues, { "s.yml": "ignore-labels: [skip]" }, "--settings", "s.yml").stdout).not.toContain(
      "Spikes",
    );
  });
});

describe("a live repository", () => {
  let github: GitHub;
  beforeAll(async () => {
    github = await startGitHub();
    await github.putFile(".github/dejabug/torn.yml", TORN.text);
    await (await github.openIssue(LEDGER.first)).comment("/diagnose wrong");
    await (await github.openIssue(QUOTA.first)).comment("Fixed in 2.1.0", "maintainer");
  });
  afterAll(() => github.close());

  function run(cache: string, ...args: string[]) {
    const env = { GITHUB_API_URL: github.url, GITHUB_TOKEN: "token-maintainer", XDG_CACHE_HOME: cache };
    github.calls.length = 0;
    return promisify(execFile)(process.execPath, [MAIN, ...args], { env }).catch((error) => error);
  }

  test("is replayed with its own entries, written to never, and downloaded once", async () => {
    const cache = folderWith({});
    const first = await run(cache, "backtest", REPO);
    expect(first.stdout).toMatch(/wrong\n +1 +torn +\(#1\)/);
    expect(github.calls.filter(({ method }) => method !== "GET")).toEqual([]);

    const files = readdirSync(cache, { recursive: true }).filter((name) => name.endsWith(".jsonl"));
    for (const name of files) appendFileSync(join(cache, name), '\n["cut off');
    expect((await run(cache, "backtest", REPO)).stdout).toBe(first.stdout);
    const reads = github.calls.filter(({ path }) => path.includes("/issues"));
    expect(reads.map(({ query }) => query.has("since"))).toEqual([true]);
  });

  test("is replayed with other settings, and its marked duplicates are read", async () => {
    const duplicate = await github.openIssue({ ...QUOTA.second, by: "bystander" });
    await duplicate.comment("Duplicate of #2", "bystander");
    await duplicate.edit({ state: "closed", state_reason: "not_planned" }, "maintainer");
    const folder = folderWith({ "s.yml": "disabled-entries: [torn]" });
    const { stdout } = await run(folder, "backtest", REPO, "--settings", join(folder, "s.yml"));
    expect(stdout).not.toContain("Hits per entry");
    expect(stdout).toMatch(/1 +marked as a duplicate: 1 got links, 1 of them/);
  });

  test("says when the rate limit ends", async () => {
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "4102444800" };
    const undo = github.intercept(() => failure(403, "API rate limit exceeded", headers));
    const { code, stderr } = await run(folderWith({}), "backtest", REPO);
    undo();
    expect([code, stderr]).toEqual([1, expect.stringMatching(/until 2100-01-01.*goes on from here/)]);
  });

  test("gives a draft from an issue's address", async () => {
    const out = folderWith({});
    const { stdout } = await run(out, "learn", `https://github.com/${REPO}/issues/2`, "--out", out, "--json");
    expect(readFileSync(JSON.parse(stdout).path, "utf8")).toContain("clusters: [2.1.0]");
  });
});

describe("dejabug learn", () => {
  test("writes an entry that passes the check, and overwrites nothing", () => {
    const cwd = folderWith({});
    const learn = () =>
      JSON.parse(
        dejabug(["learn", "-", "--out", "own", "--json"], { cwd, input: JSON.stringify(LEDGER.first) }).stdout,
      );
    const { id, path } = learn();
    expect(path).toBe(join("own", `${id}.yml`));
    expect(dejabug(["knowledge", "check", "own"], { cwd }).status).toBe(0);
    expect(learn().id).toBe(`${id}-2`);
  });

  test("explains itself, and writes nothing, without an error line", () => {
    const cwd = folderWith({});
    const { status, stderr } = dejabug(["learn", "-", "--out", "own"], { cwd, input: "My nodes are slow." });
    expect([status, stderr, readdirSync(cwd)]).toEqual([1, expect.stringContaining("no error line"), []]);
  });
});
