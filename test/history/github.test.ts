import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { offlineRepository } from "../../src/adapters/files/repository.js";
import { changedIssues } from "../../src/adapters/github/changed-issues.js";
import { createClient } from "../../src/adapters/github/client.js";
import { readEnding } from "../../src/adapters/github/fix.js";
import { searchedHistory } from "../../src/adapters/github/searched-history.js";
import { advise } from "../../src/advice/advise.js";
import { type GitHub, REPO, startGitHub } from "../support/github.js";
import { json } from "../support/http.js";
import { LEDGER, mergeFix, QUOTA } from "./fixtures.js";

const ref = { owner: "acme", repo: "clusters" };
let github: GitHub;
let undo = () => {};
const client = () => createClient({ baseUrl: github.url, token: "token-maintainer" });

function answer(route: RegExp, data: (query: URLSearchParams) => unknown) {
  undo = github.intercept(({ path, query }, forward) => (route.test(path) ? json(200, data(query)) : forward()));
}

beforeAll(async () => {
  github = await startGitHub();
});
afterEach(() => undo());
afterAll(() => github.close());

test("paging by time misses no issue when pages share a second, or an issue changes meanwhile", async () => {
  const at = (second: number) => new Date(Date.UTC(2025, 0, 1, 0, 0, second)).toISOString();
  const issues = Array.from({ length: 520 }, (_, index) => ({
    number: index + 1,
    created_at: at(0),
    updated_at: at(index > 120 && index < 380 ? 120 : index),
  }));
  answer(/\/issues$/, (query) => {
    const page = Number(query.get("page"));
    const listed = issues.filter(({ updated_at }) => updated_at >= (query.get("since") ?? ""));
    return listed.sort((a, b) => a.updated_at.localeCompare(b.updated_at)).slice((page - 1) * 100, page * 100);
  });
  const seen = new Set();
  for await (const page of changedIssues(client(), ref, 0)) {
    for (const { number } of page.issues) seen.add(number);
    issues[4].updated_at = at(9000);
  }
  expect(seen.size).toBe(520);
});

describe("how an issue ended", () => {
  const home = "https://github.com/acme/clusters";
  const issue = { ...ref, number: 7, url: `${home}/issues/7` };
  const closed = { event: "closed", created_at: "2025-01-02T10:00:01Z" };
  const comment = { event: "commented", body: "Thanks." };
  const mention = (body: string, merged_at: string | null, repo = home) => ({
    event: "cross-referenced",
    source: { issue: { number: 8, html_url: `${repo}/pull/8`, body, pull_request: { merged_at } } },
  });
  const fixed = { state: "fixed", by: `${home}/pull/8` };
  const earlier = "2025-01-01T00:00:00Z";

  test.each([
    ["a merge right before it closed", [mention("See #7", "2025-01-02T10:00:00Z"), closed], fixed],
    ["a merge that says it fixes it", [mention("Fixes: acme/clusters#7", earlier), closed], fixed],
    [
      "a commit",
      [{ ...closed, commit_id: "abc", commit_url: "https://api.github.com/repos/acme/clusters/commits/abc" }],
      { state: "fixed", by: `${home}/commit/abc` },
    ],
    ["a merge that only mentions it", [mention("Fixes #70, see #7", earlier), closed], { state: "closed" }],
    ["a pull request that wasn't merged", [mention("Fixes #7", null), closed], { state: "closed" }],
    [
      "a fork's merge",
      [mention("Fixes #7", earlier, "https://github.com/other/clusters"), closed],
      { state: "closed" },
    ],
    ["nothing but `completed`", [{ ...closed, state_reason: "completed" }], { state: "closed" }],
  ])("%s", async (_, events, ending) => {
    answer(/\/timeline$/, () => [comment, ...events]);
    expect(await readEnding(client(), issue)).toEqual(ending);
  });

  const justBefore = "2025-01-02T10:00:00Z";
  test.each([
    ["a merge that says it fixes it", [], "Fixes #7", justBefore, fixed],
    ["a merge that was linked by hand", [{ event: "connected" }], "", justBefore, fixed],
    ["an unrelated merge at the same time", [], "Fixes #70", justBefore, { state: "closed" }],
    ["a link, and some earlier merge", [{ event: "connected" }], "", earlier, { state: "closed" }],
  ])("without cross-references: %s", async (_, events, body, mergedAt, ending) => {
    const pull = mention(body, mergedAt).source.issue;
    answer(/\/(?:timeline|issues)$/, (query) => (query.has("since") ? [pull] : [comment, ...events, closed]));
    expect(await readEnding(client(), issue)).toEqual(ending);
  });
});

describe("without a database", () => {
  test("earlier issues are listed with their ending, where a comment's claim must name a merged pull request", async () => {
    const [fixed, unfixed] = [await github.openIssue(LEDGER.first), await github.openIssue(LEDGER.first)];
    const pull = await mergeFix(github, REPO);
    await fixed.comment(`Fixed by #${pull}`, "maintainer");
    await unfixed.comment(`Resolved in #${fixed.number}`, "maintainer");
    for (const each of [fixed, unfixed]) await each.edit({ state: "closed" });
    for (const title of ["Dark theme", "Slow start", "Typo in the guide"]) await github.openIssue({ title, body: "" });

    const related = await relatedTo(LEDGER.first, Date.now() + 1000);
    expect(related).toMatchObject([
      { number: unfixed.number, outcome: { state: "closed" } },
      { number: fixed.number, outcome: { state: "fixed", by: expect.stringMatching(`/pull/${pull}$`) } },
    ]);
  });

  test("the search finds what the latest issues lack, in this repository alone", async () => {
    const found = (number: number, repo: string) => ({
      ...QUOTA.first,
      number,
      html_url: `https://github.com/${repo}/issues/${number}`,
      created_at: "2020-01-01T00:00:00Z",
    });
    answer(/^\/search\/issues$/, () => ({ items: [found(50, REPO), found(51, "other/clusters")] }));
    const text = { ...QUOTA.second, title: `${QUOTA.second.title}" repo:other/clusters` };
    const related = await relatedTo(text, Date.now());
    expect(related.map(({ number }) => number)).toEqual([50]);
    const query = github.calls.findLast(({ path }) => path === "/search/issues").query;
    expect(query.get("q")).toMatch(/^repo:acme\/clusters is:issue in:title,body \("[^"]+"(?: OR "[^"]+"){1,5}\)$/);
    expect(query.get("advanced_search")).toBe("true");
  });
});

async function relatedTo(text, createdAt: number) {
  const repository = { ...offlineRepository(), history: searchedHistory(client(), ref) };
  return (await advise(text, repository, { issue: { number: 99, createdAt } })).items.related;
}
