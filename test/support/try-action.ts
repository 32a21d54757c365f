// Run by .ci/run: action.yml's shell steps on a fresh copy of the last commit, with only what they install.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zip } from "../adapters/attachments/archives.js";
import { exportCommit, runStep, shellSteps } from "./action-steps.js";
import { startGitHub } from "./github.js";
import { AZURE, knownReport } from "./reports.js";
import { screenshot } from "./terminal.js";

const BOT = "github-actions[bot]";
const temp = mkdtempSync(join(tmpdir(), "dejabug-action-"));
const folder = join(temp, "action");
const has = (name: string) => existsSync(join(folder, "node_modules", name));
const github = await startGitHub({ repos: [AZURE], people: [BOT] });

// Attachments are fetched only from github.com, so the files go straight to what would read them.
const READ_FILE = `node --input-type=module -e '
  import { readFileSync } from "node:fs";
  import { unpackOnDemand } from "./dist/action/screenshots.js";
  console.log(JSON.stringify(await unpackOnDemand({ log: console })("file", readFileSync(process.env.FILE))))'`;

async function read(content: Buffer): Promise<string> {
  const FILE = join(temp, "file");
  writeFileSync(FILE, content);
  return (await runStep({ run: READ_FILE }, folder, temp, { FILE })).stdout;
}

try {
  exportCommit("HEAD", folder);
  const [owner, repo] = AZURE.split("/");
  await github.as("maintainer").repos.addCollaborator({ owner, repo, username: BOT, permission: "push" });
  const issue = await github.openIssue(knownReport());
  writeFileSync(join(temp, "event.json"), JSON.stringify({ action: "opened", issue: await issue.read(), sender: {} }));
  const env = {
    GITHUB_API_URL: github.url,
    GITHUB_EVENT_NAME: "issues",
    GITHUB_REPOSITORY: AZURE,
    GITHUB_TOKEN: `token-${BOT}`,
    WRITE_INTERVAL_MS: "0",
  };
  for (const step of shellSteps(folder)) await runStep(step, folder, temp, env);
  assert.match(readFileSync(join(temp, "output"), "utf8"), /^hash=[0-9a-f]{64}\n$/);
  assert.match((await issue.comments())[0]?.body ?? "", /Likely cause/);
  await runStep(shellSteps(folder).at(-1), folder, temp, { ...env, GITHUB_EVENT_NAME: "schedule" });

  assert.match(await read(zip({ "node.log": "the pump is stuck" })), /the pump is stuck/);
  assert.deepEqual(["probot", "typescript", "emulate", "sharp"].filter(has), []);
  assert.match(await read(await screenshot("error: the pump is stuck", "dark")), /the pump is stuck/);
  assert.deepEqual(["probot", "typescript", "zod", "sharp"].filter(has), ["zod", "sharp"]);
  console.log(`The Action's own install answers an issue and reads a screenshot on Node ${process.versions.node}.`);
} finally {
  await github.close();
  rmSync(temp, { recursive: true, force: true });
}
