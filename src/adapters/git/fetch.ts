import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { Failure } from "../../common/errors.js";
import { MINUTE, SECOND } from "../../common/time.js";
import { bytesIn, MB, removeFolder } from "./disk.js";
import { gitCommand, reasonIn, runGit } from "./run.js";

export interface Remote {
  url: string;
  defaultBranch: string;
  /** Sent to `url`, and nowhere else. */
  token: string | undefined;
}

export interface FetchLimits {
  maxBytes: number;
  timeLimit?: number;
  signal?: AbortSignal | undefined;
}

export class TooLarge extends Failure {
  constructor(maxBytes: number) {
    super(`it is larger than the ${Math.floor(maxBytes / MB)} MB that there is room for`);
  }
}

const TIME_LIMIT = 10 * MINUTE;
const MEASURE_EVERY = 250;
const FETCH = ["fetch", "--quiet", "--prune", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"];
const REFS = ["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"];
/** What a crash or a full disk leaves behind, and no later fetch mends. */
const DAMAGED = /\.lock\b|corrupt|bad object|object file|not a git repository/;
const NETWORK_VARIABLES = ["HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy", "GIT_SSL_CAINFO"];

const SETTINGS = {
  // Git would send the token along.
  "http.followRedirects": "false",
  // So that a fetch which outlives this process ends too.
  "http.lowSpeedLimit": "1",
  "http.lowSpeedTime": "120",
  "maintenance.auto": "false",
  "gc.autoDetach": "false",
  "pack.threads": "1",
  "pack.windowMemory": "32m",
  "core.deltaBaseCacheLimit": "32m",
};

/** Makes a bare clone of the branches and tags, or brings it up to date. One that is too large or damaged is deleted. */
export async function fetchClone(dir: string, remote: Remote, limits: FetchLimits): Promise<void> {
  const isNew = !existsSync(dir);
  // Half a clone would pass for a project without releases, so it gets its name last.
  const into = isNew ? `${dir}.new~` : dir;
  try {
    if (isNew) {
      await removeFolder(into);
      await mkdir(into, { recursive: true, mode: 0o700 });
      await runGit(into, ["init", "--quiet", "--bare", "--template="]);
    }
    await runLimited(into, [...FETCH, "--", remote.url, ...REFS], remote, limits);
    if ((await bytesIn(into)) > limits.maxBytes) throw new TooLarge(limits.maxBytes);
    await runGit(into, ["symbolic-ref", "HEAD", `refs/heads/${remote.defaultBranch}`]);
    if (isNew) await rename(into, dir);
    // While it repacks, git has everything twice.
    else await runLimited(dir, ["gc", "--auto", "--quiet"], undefined, { ...limits, maxBytes: 2 * limits.maxBytes });
  } catch (error) {
    if (isNew || error instanceof TooLarge || DAMAGED.test(String(error))) await removeFolder(into);
    throw error;
  }
}

/** Git starts other programs, which go on if it alone is ended. So it gets a process group, and that is ended. */
async function runLimited(dir: string, args: string[], remote: Remote | undefined, limits: FetchLimits): Promise<void> {
  const { maxBytes, timeLimit = TIME_LIMIT, signal } = limits;
  signal?.throwIfAborted();
  const command = gitCommand(dir, args, environmentFor(remote));
  const child = spawn("git", command.args, { env: command.env, stdio: ["ignore", "ignore", "pipe"], detached: true });
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr = (stderr + chunk).slice(-2000)));

  let endedBy: unknown;
  function end(reason: unknown): void {
    if (!child.pid || child.exitCode !== null || child.signalCode !== null) return;
    endedBy ??= reason;
    if (process.platform === "win32") child.kill();
    else process.kill(-child.pid);
  }
  const onAbort = () => end(signal?.reason);
  signal?.addEventListener("abort", onAbort);
  const timers = [
    setTimeout(() => end(new Failure(`git ${args[0]} took more than ${timeLimit / SECOND} s`)), timeLimit),
    setInterval(async () => (await bytesIn(dir)) > maxBytes && end(new TooLarge(maxBytes)), MEASURE_EVERY),
  ];
  try {
    const [code] = await once(child, "close");
    if (code !== 0) throw endedBy ?? new Failure(reasonIn(stderr) ?? `git ${args[0]} failed`);
  } finally {
    for (const timer of timers) clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
  }
}

/** Anyone on the machine can read a process's arguments, so the token goes into its environment. */
function environmentFor(remote: Remote | undefined): Record<string, string | undefined> {
  const settings = Object.entries(SETTINGS);
  if (remote?.token) {
    const credentials = Buffer.from(`x-access-token:${remote.token}`).toString("base64");
    settings.push([`http.${remote.url}.extraHeader`, `Authorization: Basic ${credentials}`]);
  }
  return Object.fromEntries([
    ...NETWORK_VARIABLES.map((name) => [name, process.env[name]]),
    ["GIT_ALLOW_PROTOCOL", "https:http"],
    ["GIT_CONFIG_COUNT", String(settings.length)],
    ...settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
  ]);
}

/** An older git ignores settings in the environment, and would follow redirects. */
export async function checkGit(): Promise<void> {
  const [major = 0, minor = 0] = (await runGit(".", ["version"])).match(/\d+/g)?.map(Number) ?? [];
  if (major < 2 || (major === 2 && minor < 31)) throw new Failure(`git ${major}.${minor} is older than 2.31`);
}
