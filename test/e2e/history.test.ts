import { afterAll, beforeAll, expect, test } from "vitest";
import { LEDGER, mergeFix, QUOTA, tag } from "../history/fixtures.js";
import { type App, prepareApp } from "../support/app.js";
import { failure } from "../support/gateway.js";
import { json } from "../support/http.js";
import { until } from "../support/wait.js";
import { deliver, deliveryOf } from "../support/webhooks.js";

const [WIDGET, GADGET, QUIET, OLD] = ["acme/widget", "acme/gadget", "acme/quiet", "acme/old"];
const LONG_AGO = Date.UTC(2020, 0, 1);
let app: App;
const cursors: (string | null)[] = [];

/** A tracker of 250 issues from before the installation, whose second page fails once. Two are odd. */
function serveOldIssues() {
  const issues = Array.from({ length: 250 }, (_, index) => {
    const at = new Date(LONG_AGO + index * 60_000).toISOString();
    return {
      number: index + 1,
      title: `topic${index}x`,
      ...(index === 0 && QUOTA.first),
      ...(index === 1 && {
        title: "a\0b \ud800",
        body: String.raw`{"level":"error","msg":"failed to read \u0000 \ud800"}`,
      }),
      ...(index === 2 && { user: { login: null } }),
      created_at: at,
      updated_at: at,
    };
  });
  app.github.intercept(async ({ path, query }, forward) => {
    if (path !== `/repos/${OLD}/issues` || query.get("sort") !== "updated") return forward();
    if (cursors.push(query.get("since")) === 2) return failure(502, "Bad Gateway");
    return json(200, issues.filter(({ updated_at }) => updated_at >= (query.get("since") ?? "")).slice(0, 100));
  });
}

beforeAll(async () => {
  app = await prepareApp({ repos: [WIDGET, GADGET, QUIET, OLD] });
  serveOldIssues();
  await app.start();
  await app.settled();
});
afterAll(() => app?.close());

async function open(report: { title: string; body: string; by?: string }, repo = WIDGET) {
  const issue = await app.github.openIssue({ ...report, repo });
  await app.settled();
  return issue;
}

test("issues from before the installation are indexed, going on after a failure where it stopped", async () => {
  const [first, failed, retried] = cursors;
  expect([first, retried]).toEqual([null, failed]);
  // The emulator numbers from 1, as the old tracker does.
  await open({ title: "Dark theme", body: "" }, OLD);
  expect((await (await open(QUOTA.second, OLD)).botComments())[0]).toMatch(/\[#1\].* Snapshot upload is rejected/);
});

test("an unknown failure is resolved, learned and merged, and its next report is answered", async () => {
  const first = await open(LEDGER.first);
  expect(await first.botComments()).toEqual([]);

  const admin = app.github.as("maintainer");
  await tag(admin, WIDGET, "v1.4.0");
  const pull = await mergeFix(app.github, WIDGET);
  await tag(admin, WIDGET, "v1.4.1");
  await first.comment(`Fixed by #${pull}. Until you can upgrade, set \`compaction.parallel=1\`.`, "maintainer");
  await first.edit({ state: "closed" }, "maintainer");
  await first.comment("/diagnose learn", "maintainer");
  await app.settled();

  const [reply = ""] = await first.botComments();
  const address = new URL(/\[Open it as a new file\]\((\S+?)\)/.exec(reply)?.[1] ?? "");
  expect(address.pathname).toBe("/acme/widget/new/main");
  const [path, draft] = ["filename", "value"].map((name) => address.searchParams.get(name) ?? "");
  expect(path).toMatch(/^\.github\/dejabug\/[a-z-]+\.yml$/);
  expect(draft).toContain("widget: [1.4.1]");
  expect(reply).toContain("It would have matched no other issue");

  const [beforeMerge = ""] = await (await open({ ...LEDGER.second, by: "bystander" })).botComments();
  expect(beforeMerge).not.toContain("cause");
  expect(beforeMerge).toMatch(new RegExp(`\\[#${first.number}\\].*\\(fixed by \\[.*${pull}\\]`));

  await app.github.putFile(path, draft, WIDGET);
  await app.settled();
  const next = await open(LEDGER.third);
  const [answer] = await next.botComments();
  expect(answer).toContain("Likely cause");
  expect(answer).toContain("**1.4.1**");
  expect(answer).toContain("compaction.parallel=1");
  expect(await next.labels()).toEqual(["triage/known-cause"]);
});

test("links stay within a repository, say how the issue ended, and leave with a deleted issue", async () => {
  expect(await (await open(LEDGER.second, GADGET)).botComments()).toEqual([]);

  const first = await open(QUOTA.first, GADGET);
  const second = await open(QUOTA.second, GADGET);
  expect((await second.botComments())[0]).toMatch(new RegExp(`\\[#${first.number}\\].*\\(still open\\)`));

  await first.edit({ state: "closed" });
  await app.settled();
  await second.edit({ body: `${QUOTA.second.body}\n\nIt happens daily.` });
  await app.settled();
  expect((await second.botComments())[0]).toContain("(closed without a fix)");

  const { data: repository } = await app.github.as("maintainer").repos.get(first.ref);
  const payload = { action: "deleted", installation: { id: 1 }, repository, issue: { number: first.number } };
  expect((await deliver(app.service().url, deliveryOf("issues", payload))).status).toBe(200);
  // GitHub's list still has it, as a page that was fetched just before would.
  await first.edit({ title: `${QUOTA.first.title}!` });
  await app.settled();
  const [comment] = await (await open(QUOTA.second, GADGET)).botComments();
  expect(comment).toContain(`[#${second.number}]`);
  expect(comment).not.toContain(`[#${first.number}]`);
});

test("one setting turns the links off", async () => {
  await app.github.putFile(".github/dejabug.yml", "related-issues: false", QUIET);
  await app.settled();
  await open(QUOTA.first, QUIET);
  expect(await (await open(QUOTA.second, QUIET)).botComments()).toEqual([]);
});

test("indexing stops short of the rate limit, and answering goes on", async () => {
  const reset = String(Math.ceil(Date.now() / 1000) + 3600);
  const pages: string[] = [];
  app.github.intercept(async ({ path, query }, forward) => {
    if (path !== "/repos/acme/widget/issues" || query.get("sort") !== "updated") return forward();
    pages.push(query.toString());
    const now = new Date().toISOString();
    const pulls = Array.from({ length: 100 }, (_, index) => ({
      number: 900 + index,
      pull_request: {},
      created_at: now,
    }));
    return json(200, pulls, {
      "x-ratelimit-limit": "5000",
      "x-ratelimit-remaining": "600",
      "x-ratelimit-reset": reset,
    });
  });
  await app.github.openIssue({ title: "Add a dark theme", body: "Please." });
  await until("the job is postponed", async () => /index-history.*postponed/.test(app.service().output()));
  expect(pages).toHaveLength(1);

  const issue = await app.github.openIssue(LEDGER.third);
  await expect.poll(issue.botComments, { timeout: 30_000 }).toHaveLength(1);
});

test("an issue that comes before the index is complete gets its related issues afterwards", async ({
  onTestFinished,
}) => {
  const slow = await prepareApp({ repos: [WIDGET] });
  onTestFinished(() => slow.close());
  let isHeld = true;
  slow.github.intercept(async ({ query }, forward) => {
    if (query.get("sort") === "updated") await until("the index may go on", () => !isHeld);
    return forward();
  });
  await slow.github.openIssue(QUOTA.first);
  const service = await slow.start();
  const second = await slow.github.openIssue(QUOTA.second);
  await until("it has been looked at", () =>
    service.logs().some(({ issue, reason }) => issue === second.number && reason),
  );
  isHeld = false;
  await until("it has its links", async () => (await second.botComments()).length > 0);
  expect(await second.botComments()).toEqual([expect.stringContaining("Snapshot upload is rejected")]);
});
