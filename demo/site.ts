import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MAIN } from "../test/support/service.js";
import { serveSite } from "../test/support/site.js";

const REPO = "Azure/karpenter-provider-azure";

/** Serves the site until it is interrupted. */
export async function showSite(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "dejabug-demo-"));
  execFileSync(process.execPath, [MAIN, "site", "--repo", REPO, "--out", "."], { cwd: folder, stdio: "pipe" });
  const server = await serveSite(folder);
  console.log(`The site for ${REPO} is at ${server.url}`);
  console.log("Drop demo/reports/1-fixed-in-a-release.md on it, or paste a log. Ctrl-C stops it.");
  await new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
  server.close();
  rmSync(folder, { recursive: true });
}
