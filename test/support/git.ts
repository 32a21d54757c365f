import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { Clone } from "../../src/adapters/git/clone.js";
import { DAY } from "../../src/common/time.js";

function temporaryFolder(): string {
  const dir = mkdtempSync(join(tmpdir(), "dejabug-git-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** A checkout on `main` that lasts for one test. Each commit is a day after the last, from 2 January 2025. */
export class TestRepository {
  readonly dir = temporaryFolder();
  /** The time of the newest commit. Set it to skip ahead. */
  now = Date.UTC(2025, 0, 1);

  constructor() {
    this.git("init", "--initial-branch=main");
  }

  git(...args: string[]): string {
    const date = new Date(this.now).toISOString();
    const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
    const author = ["-c", "user.name=Ada", "-c", "user.email=ada@example.com"];
    return execFileSync("git", [...author, ...args], { cwd: this.dir, env, encoding: "utf8", stdio: "pipe" }).trim();
  }

  /** Writes the files, deletes those that are null, and gives the commit's hash. */
  commit(message: string, files: Record<string, string | null> = {}): string {
    for (const [path, text] of Object.entries(files)) {
      const file = join(this.dir, path);
      mkdirSync(dirname(file), { recursive: true });
      if (text === null) rmSync(file);
      else writeFileSync(file, text);
    }
    this.now += DAY;
    this.git("add", "--all");
    this.git("commit", "--allow-empty", "--message", message);
    return this.git("rev-parse", "HEAD");
  }

  tag(name: string): void {
    this.git("tag", name);
  }

  /** Goes to a branch. With `from`, makes it there first. */
  switch(branch: string, from?: string): void {
    this.git("switch", ...(from ? ["--create", branch, from] : [branch]));
  }

  /** The folder of a new bare clone. */
  bare(): string {
    const dir = temporaryFolder();
    this.git("clone", "--bare", ".", dir);
    return dir;
  }

  open(): Promise<Clone> {
    return Clone.open(this.dir);
  }
}
