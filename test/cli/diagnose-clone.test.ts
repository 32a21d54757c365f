import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { LEDGER, mergeFix } from "../history/fixtures.js";
import { backportedFix } from "../support/backported.js";
import { startGitHub } from "../support/github.js";
import { MAIN } from "../support/service.js";

test("diagnose gives the releases of a related issue, from an issue's address and a clone", async () => {
  const github = await startGitHub({ repos: ["acme/widget"] });
  onTestFinished(github.close);
  const first = await github.openIssue(LEDGER.first);
  await first.comment(`Fixed by #${await mergeFix(github, "acme/widget")}.`, "maintainer");
  await first.edit({ state: "closed" }, "maintainer");
  const { number } = await github.openIssue(LEDGER.second);

  const address = `https://github.com/acme/widget/issues/${number}`;
  const args = [MAIN, "diagnose", address, "--json", "--clone", backportedFix(2).repository.dir];
  const env = { PATH: process.env.PATH, GITHUB_API_URL: github.url, GITHUB_TOKEN: "token-maintainer" };
  const { stdout } = await promisify(execFile)(process.execPath, args, { env });
  expect(JSON.parse(stdout).comment).toContain("(same error; fixed in 1.4.2 and 1.5.0; you run 1.3.2)");
});
