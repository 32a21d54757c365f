import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { parse } from "yaml";

export interface Step {
  run: string;
  env?: Record<string, string>;
}

/** What a runner gets of a commit: its files, and no git. */
export function exportCommit(commit: string, folder: string): void {
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-x", "-C", folder], {
    input: execFileSync("git", ["archive", commit], { maxBuffer: 2 ** 28 }),
  });
}

/** The shell steps of the action.yml in a folder. The last one runs dejabug, and the others set it up. */
export function shellSteps(folder: string): Step[] {
  return parse(readFileSync(join(folder, "action.yml"), "utf8")).runs.steps.filter((step: Step) => step.run);
}

/** As a runner runs `shell: bash`. `env` stands in for the step's inputs. */
export function runStep({ run, env: own = {} }: Step, folder: string, temp: string, env: NodeJS.ProcessEnv = {}) {
  const inTemp = Object.entries(own).flatMap(([name, value]) => {
    const [, path] = /^\$\{\{ runner\.temp \}\}(.*)/.exec(value) ?? [];
    return path ? [[name, temp + path]] : [];
  });
  // `npm run` hands its own project and options down.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(?:config_(?:local_prefix|loglevel)|package_)/.test(name),
  );
  return promisify(execFile)("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", run], {
    cwd: folder,
    env: {
      ...Object.fromEntries(inherited),
      GITHUB_OUTPUT: join(temp, "output"),
      GITHUB_STEP_SUMMARY: join(temp, "summary.md"),
      GITHUB_EVENT_PATH: join(temp, "event.json"),
      RUNNER_TEMP: temp,
      npm_config_cache: join(temp, "npm"),
      ...Object.fromEntries(inTemp),
      ...env,
    },
  });
}
