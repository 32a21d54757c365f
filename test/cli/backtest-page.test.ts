import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { commentHtml } from "../../src/comment/html.js";
import { LEDGER, QUOTA } from "../history/fixtures.js";
import { dejabug } from "../support/cli.js";
import { fenced } from "../support/knowledge.js";

/** The browser's path. Without it, the tests that need one are skipped. */
const { CHROMIUM_BIN } = process.env;
const MARKUP = `</script></details><img src=x onerror="document.title='ran'"><sub>$& ${"wide".repeat(40)}`;

const folder = mkdtempSync(join(tmpdir(), "dejabug-page-"));
const file = join(folder, "report.html");

beforeAll(() => {
  const marked = {
    title: `Quota ${MARKUP}`,
    body: fenced(`error: tenant quota is exhausted ${MARKUP}`),
    html_url: "javascript:alert(1)",
  };
  const spike = ["a", "b", "c"].map((user) => ({ ...LEDGER.third, user }));
  const plain = Array.from({ length: 113 }, (_, index) => ({ title: `topic${index}x`, body: "" }));
  const input = [QUOTA.first, { ...QUOTA.second, duplicate_of: 1 }, marked, marked, ...plain, ...spike]
    .map((issue, index) =>
      JSON.stringify({ ...issue, number: index + 1, created_at: new Date(Date.UTC(2025, 0, index + 1)) }),
    )
    .join("\n");
  expect(dejabug(["backtest", "-", "--repo", "acme/widget", "--html", file], { input }).status).toBe(0);
});
afterAll(() => rmSync(folder, { recursive: true }));

test("the page holds no tag or address that an issue brought", () => {
  const page = readFileSync(file, "utf8");
  expect(page.match(/<script|<img|javascript:/g)).toEqual(["<script"]);
  expect(page).toContain("&lt;img src=x");
});

test("a comment keeps the bot's own tags and no others", () => {
  const { markup } = commentHtml(
    '<sub>a</sub> &lt;sub&gt; <sub onclick="x">\n\n<details><iframe>\n\n![a](https://example.com/a.png)',
  );
  expect(markup.match(/<\/?\w+>?/g).join("")).toBe("<p><sub></sub></p><details><p><a</a></p>");
});

describe.skipIf(!CHROMIUM_BIN)("in a browser", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: CHROMIUM_BIN });
  });
  afterAll(() => browser?.close());

  async function open(options = {}) {
    const page = await browser.newPage(options);
    const troubles: string[] = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => troubles.push(message.text()));
    page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
    onTestFinished(() => expect(troubles).toEqual([]));
    await page.goto(pathToFileURL(file).href);
    return { page, issues: page.locator("#issues .row:visible") };
  }

  test("search, the tiles and the chart narrow the issues", async () => {
    const { page, issues } = await open();
    expect(await issues.count()).toBe(50);
    await page.locator("#issues .more").click();
    expect(await issues.count()).toBe(100);
    await page.getByRole("searchbox").fill("ARCHIVED tenant");
    expect(await issues.count()).toBe(2);
    await page.getByRole("searchbox").fill("");
    await page.locator(".tile.linked").click();
    expect(await page.locator("#issues output").textContent()).toBe("4 of 120");
    await page.locator(".tile.linked").click();
    await page.getByRole("button", { name: /^2025-02/ }).click();
    expect(await issues.count()).toBe(28);
  });

  test("an error's issue opens on its comment, however far down it is", async () => {
    const { page } = await open();
    const group = page.locator("#errors .row", { hasText: "archived blobs" });
    await group.locator("summary").click();
    await group.getByRole("link", { name: "#2" }).click();
    expect(await page.locator("#issue-2 .comment").innerText()).toContain("still open");
  });

  test("a spike and a judged link lead to their issues", async () => {
    const { page } = await open();
    expect(await page.locator("#links summary").innerText()).toContain("1 of them to the right issue");
    expect(await page.locator("#spikes summary").innerText()).toMatch(/overlaps its successor.*3 of them on 1\.3\.0/s);
    await page.locator("#spikes summary").click();
    await page.locator("#spikes").getByRole("link", { name: "#120" }).click();
    expect(await page.locator("#issue-120 .comment").innerText()).toContain("#119");
  });

  test("on a phone in dark mode nothing overflows, and an issue's text stays text", async () => {
    const { page } = await open({ viewport: { width: 320, height: 640 }, colorScheme: "dark" });
    await page.getByRole("searchbox").fill("quota onerror");
    await page.locator("#issue-4 > summary").click();
    expect(await page.locator("#issue-4 .what").innerText()).toContain(MARKUP);
    expect(await page.locator("#issue-4 .comment").innerText()).toContain("<img src=x");
    expect(await page.title()).toBe("dejabug backtest: acme/widget");
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
    expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe("rgb(13, 17, 23)");
  });
});
