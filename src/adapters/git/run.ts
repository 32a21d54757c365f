import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { Failure } from "../../common/errors.js";
import { SECOND } from "../../common/time.js";

const TIME_LIMIT = 30 * SECOND;
const MAX_OUTPUT_MB = 256;

/** A clone's own config can name programs to run, and can change what git prints. */
const CONFIG = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "core.quotePath=false",
  "color.ui=false",
  "log.showSignature=false",
  "log.follow=false",
  "i18n.logOutputEncoding=UTF-8",
].flatMap((setting) => ["-c", setting]);

const ENVIRONMENT = {
  LC_ALL: "C",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_LITERAL_PATHSPECS: "1",
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_TERMINAL_PROMPT: "0",
  // No protocol at all, or reading a partial clone would fetch from its remote.
  GIT_ALLOW_PROTOCOL: "",
};

export interface RunOptions {
  input?: string;
  /** Exit codes that are an answer, as 1 is from `git grep`. */
  allow?: number[];
  timeLimit?: number;
  /** Git gets nothing of this process's environment but PATH. */
  env?: Record<string, string>;
}

/** Runs git on the clone whose top is `dir`, bare or not. Git never looks for one in the folders above. */
export async function runGit(dir: string, args: string[], options: RunOptions = {}): Promise<string> {
  return (await runGitForBytes(dir, args, options)).toString();
}

export function runGitForBytes(dir: string, args: string[], options: RunOptions = {}): Promise<Buffer> {
  const { input = "", allow = [], timeLimit = TIME_LIMIT, env } = options;
  const command = gitCommand(dir, args, env);
  return new Promise((done, fail) => {
    const child = execFile(
      "git",
      command.args,
      {
        env: command.env,
        encoding: "buffer",
        timeout: timeLimit,
        maxBuffer: MAX_OUTPUT_MB * 2 ** 20,
      },
      (error, stdout, stderr) => {
        if (!error || allow.includes(Number(error.code ?? Number.NaN))) return done(stdout);
        if (error.code === "ENOENT") return fail(new Failure("could not run git: it is not installed"));
        const reason =
          error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER"
            ? `git ${args[0]} printed more than ${MAX_OUTPUT_MB} MB`
            : error.killed
              ? `git ${args[0]} took more than ${timeLimit / SECOND} s`
              : (reasonIn(String(stderr)) ?? `git ${args[0]} failed`);
        fail(new Failure(`${dir}: ${reason}`));
      },
    );
    // Git may exit without reading its input, and then its exit code says why.
    child.stdin?.on("error", () => {}).end(input);
  });
}

export function gitCommand(dir: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  const gitDir = existsSync(join(dir, ".git")) ? resolve(dir, ".git") : resolve(dir);
  return {
    args: ["-C", dir, `--git-dir=${gitDir}`, ...CONFIG, ...args],
    env: { PATH: process.env.PATH, ...ENVIRONMENT, ...env },
  };
}

export function reasonIn(stderr: string): string | undefined {
  return /^fatal: (.*)/m.exec(stderr)?.[1] ?? (stderr.trim() || undefined);
}

/** Guards every revision that is handed to git: a full hash can be neither an option nor an expression. */
export function checkedHash(hash: string): string {
  if (!/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(hash)) throw new Error("a commit should be given by its full hash");
  return hash;
}

export function linesOf(output: string): string[] {
  return output.split("\n").filter(Boolean);
}
