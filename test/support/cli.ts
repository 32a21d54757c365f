import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { MAIN } from "./service.js";

/** Runs the built command to its end. */
export function dejabug(args: string[], { input = "" as string | Buffer, cwd = tmpdir(), env = {} } = {}) {
  return spawnSync(process.execPath, [MAIN, ...args], {
    input,
    cwd,
    env: { PATH: process.env.PATH, ...env },
    encoding: "utf8",
  });
}

/** A folder with these files, which lasts until the test ends. */
export function folderWith(files: Record<string, string | Buffer>): string {
  const folder = mkdtempSync(join(tmpdir(), "dejabug-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The same as a checkout of `owner/name`, with one commit on the branch `trunk`. */
export function checkoutWith(repo: string, files: Record<string, string | Buffer>): string {
  const cwd = folderWith(files);
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args], { cwd });
  git("init", "--quiet", "--initial-branch", "trunk");
  git("remote", "add", "origin", `https://github.com/${repo}.git`);
  git("add", ".");
  git("commit", "--quiet", "--message", "Start");
  return cwd;
}
