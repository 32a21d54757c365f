import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { REPO, startGitHub } from "../support/github.js";
import { MAIN } from "../support/service.js";
import { OWN_FILES, QUOTA, report, SPOOL } from "../triage/fixtures.js";

test("an issue's URL is diagnosed with its repository's settings, entries and earlier issues", async () => {
  const github = await startGitHub();
  onTestFinished(github.close);
  const files = { ...OWN_FILES, ".github/dejabug.yml": "disabled-entries: [quota-full]" };
  for (const [path, text] of Object.entries(files)) await github.putFile(path, text);
  const text = { title: "The spool stays locked after a power cut", body: report(`${SPOOL}\n${QUOTA}`) };
  const earlier = await github.openIssue({ ...text, by: "bystander" });
  for (const title of ["Dark theme", "Slow start", "Typo in the guide"]) await github.openIssue({ title, body: "" });
  const { number } = await github.openIssue(text);

  const args = [MAIN, "diagnose", `https://github.com/${REPO}/issues/${number}`, "--json"];
  const env = { PATH: process.env.PATH, GITHUB_API_URL: github.url, GITHUB_TOKEN: "token-maintainer" };
  const { findings, comment } = JSON.parse((await promisify(execFile)(process.execPath, args, { env })).stdout);
  expect(findings).toMatchObject([{ id: "spool-lock", upgradeTo: "2.1.0" }]);
  expect(comment).toContain(`**Earlier issues that look related**\n- [#${earlier.number}]`);
});
