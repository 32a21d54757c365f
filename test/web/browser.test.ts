import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { commentHtml } from "../../src/comment/html.js";
import { dejabug } from "../support/cli.js";
import { fenced } from "../support/knowledge.js";
import { paste, serveSite } from "../support/site.js";
import { CHECKOUT, ERROR, MARKUP, REPO, REPORT } from "./fixtures.js";

const { CHROMIUM_BIN } = process.env;
const MB = 2 ** 20;

describe.skipIf(!CHROMIUM_BIN)("the site in a browser", () => {
  let cwd: string;
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serveSite>>;
  beforeAll(async () => {
    cwd = mkdtempSync(join(tmpdir(), "dejabug-site-"));
    for (const [path, text] of Object.entries(CHECKOUT)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    expect(dejabug(["site", "--repo", REPO, "--out", "out"], { cwd }).status).toBe(0);
    server = await serveSite(join(cwd, "out"));
    browser = await chromium.launch({ executablePath: CHROMIUM_BIN });
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
    rmSync(cwd, { recursive: true });
  });

  async function open(path = "", options = {}): Promise<Page> {
    const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"], ...options });
    const errors: string[] = [];
    page.on("pageerror", ({ message }) => errors.push(message));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(server.url + path);
    return page;
  }
  const shows = (page: Page, selector: string, text: string) => page.locator(selector, { hasText: text }).waitFor();
  const choose = (page: Page, name: string, buffer: Buffer) =>
    page.setInputFiles("#picker", { name, mimeType: "application/octet-stream", buffer });

  test("a paste gets the bot's comment, its matching line, and a version that can be corrected", async () => {
    const page = await open();
    await paste(page, REPORT);
    const { comment } = JSON.parse(dejabug(["diagnose", "-", "--repo", REPO, "--json"], { cwd, input: REPORT }).stdout);
    expect(comment).toContain("fixed in **1.2.3**");
    expect(await page.innerHTML(".comment")).toBe(commentHtml(comment).markup);
    expect(await page.locator("#lines mark").allInnerTexts()).toEqual([ERROR]);

    await page.keyboard.press("Tab");
    await page.getByRole("button", { name: "Select line 5" }).press("Enter");
    expect(await page.evaluate("text.value.slice(text.selectionStart, text.selectionEnd)")).toBe(ERROR);

    const version = page.getByLabel("widget version");
    expect(await version.inputValue()).toBe("1.2.0");
    await version.clear();
    await version.pressSequentially("1.3.0");
    await shows(page, ".comment", "fixed in 1.3.1");
    await version.fill("soon");
    await shows(page, "#versions", "not one of its versions");

    await page.locator("#text").selectText();
    await paste(page, REPORT);
    await shows(page, ".comment", "You run widget 1.2.0");
  });

  test("without a match there are the closest entries, what to collect, and the bug form filled in", async () => {
    const page = await open();
    await paste(page, "After a restart the lock seals our tenant ledger.\nWidget version: 1.2.0\npassword=hunter2");
    await shows(page, "#answer", "No known cause matches.");
    expect(await page.innerText("#answer")).toMatch(/Closest entries.*A restart seals the ledger.*What to collect/s);
    const url = new URL((await page.getByRole("link", { name: "Open the bug form" }).getAttribute("href")) ?? "");
    const logs = expect.stringContaining("password=[redacted]");
    expect(url.href.split("?")[0]).toBe(`https://github.com/${REPO}/issues/new`);
    expect(Object.fromEntries(url.searchParams)).toEqual({ template: "bug.yml", release: "1.2.0", logs });
    expect(await page.locator("#report pre").allInnerTexts()).toEqual(["1.2.0", url.searchParams.get("logs")]);
  });

  test("answering makes no request, and neither the page nor its worker can make one", async () => {
    const page = await open();
    const before = server.requests.length;
    await paste(page, REPORT);
    await shows(page, ".comment", "Likely cause");
    const attempt = `fetch("${server.url}").then(() => "sent", () => "refused")`;
    expect([await page.evaluate(attempt), await page.workers()[0]?.evaluate(attempt)]).toEqual(["refused", "refused"]);
    expect(server.requests.slice(before)).toEqual([]);
  });

  test("a dropped gzip file and a large paste are answered, and a large text stays out of the box", async () => {
    const page = await open();
    const dataTransfer = await page.evaluateHandle(`(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array([${[...gzipSync(REPORT)]}])], "report.gz"));
      return transfer;
    })()`);
    await page.dispatchEvent("#text", "drop", { dataTransfer });
    await shows(page, ".comment", "You run widget 1.2.0");
    await page.click("#clear");
    await shows(page, "#empty", "The box is empty");

    await paste(page, `${"all is well so far\n".repeat(20_000)}${ERROR}`);
    await page.keyboard.type("Widget version: 1.3.0");
    await shows(page, ".comment", "You run widget 1.3.0");
    expect(await page.inputValue("#text")).toBe("Widget version: 1.3.0");
    expect(await page.innerText("#lines")).toMatch(/Pasted text.*20001\s+error: tenant/s);
    await page.getByRole("button", { name: "Remove Pasted text" }).click();
    await shows(page, "#answer", "No known cause matches.");
  });

  test("a file that can't be read gets one clear line", async () => {
    const page = await open();
    const files: [string, Buffer, string][] = [
      ["a.log", Buffer.alloc(0), "empty."],
      ["b.bin", Buffer.from([1, 2, 3, 4, 0, 0, 5]), "binary data, not text."],
      ["c.png", Buffer.from("\x89PNG", "latin1"), "a picture."],
      ["d.gz", gzipSync(REPORT).subarray(0, 30), "a damaged gzip file."],
      ["e.gz", gzipSync(Buffer.alloc(26 * MB, "a")), "larger than 25 MB."],
    ];
    for (const [name, content, reason] of files) {
      await choose(page, name, content);
      await shows(page, "[role=alert]", `${name} is ${reason}`);
    }
    await paste(page, "\x7fELF\x02\x01\x01\x03\x04");
    await shows(page, "[role=alert]", "Pasted text is binary data");
  });

  test("the catalogue is searched by error lines, and filtered by kind and by version", async () => {
    const page = await open("catalogue.html");
    const rows = page.locator(".entries > li:visible");
    await page.getByRole("searchbox").fill("ledger is SEALED for writing");
    expect(await rows.locator("a").allTextContents()).toEqual(["A restart seals the ledger"]);
    await page.getByLabel("Kind").selectOption("Environment");
    expect(await rows.count()).toBe(0);

    await page.goto(`${server.url}catalogue.html#version=v1.3.0`);
    await shows(page, "#count", "1 known bug can affect widget 1.3.0");
    expect(await rows.locator(".fix").allTextContents()).toEqual(["Nearest fix: 1.3.1"]);
    await page.getByLabel("Version").fill("1.2.3");
    expect(await rows.count()).toBe(0);
  });

  test("without JavaScript, the catalogue leads to an entry's error lines", async () => {
    const page = await open("", { javaScriptEnabled: false });
    await page.getByRole("navigation").getByRole("link", { name: "Known causes" }).click();
    await page.getByRole("link", { name: "A restart seals the ledger" }).click();
    expect(await page.innerText("article")).toMatch(/1\.2\.3, 1\.3\.1.*tenant ledger is sealed.*ledger\.lock/s);
  });

  test.each([
    { colorScheme: "light", viewport: { width: 1280, height: 800 } },
    { colorScheme: "dark", viewport: { width: 320, height: 640 } },
  ])("in $colorScheme, every view passes axe, fits, and keeps text as text", async (options) => {
    const page = await open("", options);
    async function check(): Promise<void> {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(options.viewport.width);
      expect(await page.locator("main img, a[href^=javascript]").count()).toBe(0);
    }
    await check();
    for (const [text, status] of [
      [`${REPORT}\n${fenced(`error: quota is spent ${MARKUP}`)}`, "Likely cause"],
      [fenced(`error: nobody has seen this ${MARKUP}`), "No known cause"],
    ]) {
      await page.fill("#text", text);
      await shows(page, "#status", status);
      expect(await page.innerText("main")).toContain(MARKUP);
      await check();
    }
    for (const path of ["catalogue.html", "entries/marked-up.html"]) {
      await page.goto(server.url + path);
      expect(await page.textContent("main")).toContain(MARKUP);
      await check();
    }
  });
});
