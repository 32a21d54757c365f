// Run by .ci/package, with DEJABUG_MAIN naming the installed command.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { zip } from "../adapters/attachments/archives.js";
import { startApp } from "./app.js";
import { MAIN } from "./service.js";
import { screenshot } from "./terminal.js";

const CAUSE = "azure-imds-restriction-vars-unset";
const LOG = "bash[812]: Enable IMDS restriction:\nbash[812]: One or more required variables are not set, exiting...\n";
const REPO = "Azure/karpenter-provider-azure";

const installed = join(realpathSync(MAIN), "../../..");
const manifestIn = (folder: string) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

// These installs don't read the lockfile, so only an exact version in package.json holds.
const { dependencies, optionalDependencies } = manifestIn(installed);
for (const [name, version] of Object.entries({ ...dependencies, ...optionalDependencies })) {
  assert.equal(manifestIn(join(installed, "..", name)).version, version, `${name} is not pinned`);
}

const app = await startApp({ repos: [REPO] });
try {
  // The emulator runs in this process. Blocked for seconds, it would close a connection just as it is reused.
  const dejabug = async (...words: string[]) => (await promisify(execFile)(MAIN, words, { cwd: app.folder })).stdout;
  assert.match(await dejabug("--help"), /Examples:/);

  const files = {
    "node.log": LOG,
    "node.log.gz": gzipSync(LOG),
    "logs.zip": zip({ "node.log": LOG }),
    "screenshot.png": await screenshot(LOG, "dark"),
  };
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(app.folder, name), content);
    const { findings } = JSON.parse(await dejabug("diagnose", name, "--repo", REPO, "--json"));
    assert.equal(findings[0]?.id, CAUSE, name);
  }

  await dejabug("site", "--repo", REPO, "--out", "site");
  assert.match(readFileSync(join(app.folder, `site/entries/${CAUSE}.html`), "utf8"), /required variables/);
  assert.match(readFileSync(join(app.folder, "site/assets/diagnose.js"), "utf8"), /No known cause/);

  mkdirSync(join(app.folder, ".github"));
  assert.match(await dejabug("init", "--action", "acme/dejabug@main"), /Wrote .github\/workflows/);

  const issue = await app.github.openIssue({ title: "Nodes never join", body: `\`\`\`\n${LOG}\`\`\`` });
  await app.settled();
  assert.match((await issue.botComments()).join(), /Likely cause.*IMDS/);
} finally {
  await app.close();
}
