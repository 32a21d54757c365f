// The web page in headless Chromium, whose path is in CHROMIUM_BIN.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { MAIN } from "../test/support/service.js";
import { paste, serveSite } from "../test/support/site.js";
import { logOf, reportOf } from "./reports.js";
import { printTable } from "./table.js";

/** The last has no pack, so its site has every entry. */
const REPOS = ["aws/karpenter-provider-aws", "kubernetes-sigs/kubespray", "acme/widget"];
const PASTES = 9;
const LARGE_LOG = logOf(5 * 2 ** 20);

/** Runs in the page: notes when a paste is answered, and the longest that the page's thread didn't respond. */
const PROBE = `
  window.probe = { longestPause: 0 };
  addEventListener("paste", () => Object.assign(probe, { pasted: performance.now(), took: 0, longestPause: 0 }), true);
  new MutationObserver(() => {
    if (document.querySelector("#answer *")) requestAnimationFrame(() => (probe.took ||= performance.now() - probe.pasted));
  }).observe(document, { childList: true, subtree: true });
  let last = performance.now();
  setInterval(() => {
    probe.longestPause = Math.max(probe.longestPause, performance.now() - last);
    last = performance.now();
  }, 4);`;

if (!process.env.CHROMIUM_BIN) {
  console.error("Skipped: the site's benchmark needs the path of Chromium in CHROMIUM_BIN.");
  process.exit();
}
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_BIN });
const rows = [];
for (const repo of REPOS) rows.push(await measure(repo));
printTable("The web page (targets: 500 KB, 200 ms, and typing goes on)", [...rows, await measurePlainBox()]);
await browser.close();

async function measure(repo: string) {
  const folder = mkdtempSync(join(tmpdir(), "dejabug-site-"));
  execFileSync(process.execPath, [MAIN, "site", "--repo", repo, "--out", "."], { cwd: folder, stdio: "ignore" });
  const server = await serveSite(folder);
  const page = await open(server.url);
  // A reporter takes at least this long to fetch their log.
  await page.waitForTimeout(2000);

  const times = [];
  for (let seed = 1; seed <= PASTES; seed++) {
    await paste(page, reportOf(64 * 1024, seed));
    times.push(await answerTime(page));
    await page.click("#clear");
  }
  const bytes = server.requests.reduce((sum, request) => sum + request.bytes, 0);
  await paste(page, LARGE_LOG);
  const large = await answerTime(page);
  await page.reload();
  await paste(page, reportOf(64 * 1024));
  const cold = await answerTime(page);
  await page.click("#clear");
  const row = {
    site: repo,
    "KB gzipped": Math.round(bytes / 1000),
    "64 KB, first (ms)": times[0] ?? "",
    "64 KB, median (ms)": times.toSorted((a, b) => a - b)[PASTES >> 1] ?? "",
    "64 KB, as the page loads (ms)": cold,
    "5 MB, answer (ms)": large,
    "5 MB, longest pause (ms)": await pauseWhileTyping(page),
  };
  await page.close();
  server.close();
  rmSync(folder, { recursive: true });
  return row;
}

/** The baseline: what the same paste does to a text box with no script behind it. */
async function measurePlainBox() {
  const folder = mkdtempSync(join(tmpdir(), "dejabug-site-"));
  writeFileSync(join(folder, "index.html"), '<textarea id="text" cols="80" rows="12" spellcheck="false"></textarea>');
  const server = await serveSite(folder);
  const pause = await pauseWhileTyping(await open(server.url), "a");
  server.close();
  rmSync(folder, { recursive: true });
  return { site: "a plain text box", "5 MB, longest pause (ms)": pause };
}

async function open(url: string): Promise<Page> {
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.addInitScript(PROBE);
  await page.goto(url);
  return page;
}

async function answerTime(page: Page): Promise<number> {
  await page.waitForSelector("#answer *");
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
  return Math.round(await page.evaluate("probe.took"));
}

async function pauseWhileTyping(page: Page, typed = "It began after the upgrade."): Promise<number> {
  await paste(page, LARGE_LOG);
  await page.keyboard.type(typed, { delay: 50 });
  await page.waitForSelector("[aria-busy=true]", { state: "detached" });
  return Math.round(await page.evaluate("probe.longestPause"));
}
