import { expect, test } from "vitest";
import { offlineRepository } from "../../src/adapters/files/repository.js";
import { readTemplates } from "../../src/adapters/files/templates.js";
import { answererFor } from "../../src/web/answer/answer.js";
import { siteOf } from "../../src/web/site.js";
import { siteFromJson, siteToJson } from "../../src/web/site-json.js";
import { checkoutWith, dejabug, folderWith } from "../support/cli.js";
import { bugReport, FLAKE_BODY, TEMPLATES, VERSION_QUESTION } from "../support/templates.js";

const REPO = "acme/gear-pump";
const SETTINGS = { ".github/dejabug.yml": "ask-without-pack: true" };

test("diagnose reads the checkout's templates, however they were saved", () => {
  const saved = Object.entries(TEMPLATES).map(([path, text]) => [
    path,
    Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  ]);
  const binary = { ".github/ISSUE_TEMPLATE/a.md": Buffer.alloc(64, 1) };
  const cwd = checkoutWith(REPO, { ...Object.fromEntries(saved), ...SETTINGS, ...binary });
  expect(dejabug(["diagnose", "-"], { cwd, input: bugReport() }).stdout).toContain(VERSION_QUESTION);
});

test("the backtest of an export reads the clone's templates", () => {
  const issues = [bugReport(), FLAKE_BODY].map((body, index) =>
    JSON.stringify({
      number: index + 1,
      title: "Backwards",
      body,
      labels: ["kind/bug"],
      created_at: "2025-01-01T00:00:00Z",
    }),
  );
  const cwd = folderWith({ ...SETTINGS, "issues.jsonl": issues.join("\n") });
  const { stdout } = dejabug(
    [
      "backtest",
      "issues.jsonl",
      "--repo",
      REPO,
      "--clone",
      checkoutWith(REPO, TEMPLATES),
      "--settings",
      ".github/dejabug.yml",
      "--jsonl",
    ],
    { cwd },
  );
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).missing.length),
  ).toEqual([1, 0]);
});

test("the site reads the version from the template's field", async () => {
  const { profile } = offlineRepository(readTemplates(folderWith(TEMPLATES)));
  const site = siteFromJson(
    siteToJson(siteOf(profile, { repo: REPO, url: "https://example.com", bugForm: undefined })),
  );
  const { versions } = await answererFor(site)({ text: bugReport("2.4.1"), files: [], versions: {} });
  expect(versions[0]).toMatchObject({ id: "gear-pump", value: "2.4.1" });
});
