import assert from "node:assert/strict";
import { execFile, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { prepareApp } from "./app.js";
import { hasClone, serveGit } from "./git-server.js";
import { freePort } from "./http.js";
import { AZURE, knownReport } from "./reports.js";
import { until } from "./wait.js";

// Checks the Dockerfile without a Docker engine: each stage is a scratch folder, and this machine's Node and git stand in for
// the image's.

interface ReplaySource {
  root: string;
  cwd: string;
  env: Record<string, string>;
  /** What `--chown` gave away. */
  owned: string[];
  volumes: string[];
  /** The words of its `apt-get` line, which would change this machine and so is not run. */
  packages: string[];
  uid?: number;
  healthCheck?: string[];
  command?: string[];
}

const scratch = mkdtempSync(join(tmpdir(), "dejabug-image-"));
chmodSync(scratch, 0o755);
try {
  await tryOut(build());
  console.log(`The Dockerfile's steps work on Node ${process.versions.node}.`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

function build(): ReplaySource {
  const stages = new Map<string, ReplaySource>();
  let stage: ReplaySource;
  for (const line of readFileSync("Dockerfile", "utf8").split("\n")) {
    const [instruction, ...words] = line.split(" ");
    const rest = words.join(" ");
    if (instruction === "FROM") {
      const root = join(scratch, words[2] ?? "image");
      stage = { root, cwd: root, env: {}, owned: [], volumes: [], packages: [] };
      stages.set(basename(root), stage);
    } else if (instruction === "WORKDIR") {
      stage.cwd = join(stage.root, rest);
      mkdirSync(stage.cwd, { recursive: true });
    } else if (instruction === "COPY") copy(words, stage, stages);
    else if (rest.startsWith("apt-get ")) stage.packages.push(...words);
    else if (instruction === "RUN")
      execSync(rest, { cwd: stage.cwd, env: { ...process.env, ...stage.env }, stdio: "inherit" });
    else if (instruction === "ENV") Object.assign(stage.env, Object.fromEntries(words.map((word) => word.split("="))));
    else if (instruction === "USER") stage.uid = Number(rest);
    else if (instruction === "VOLUME") stage.volumes.push(join(stage.root, rest));
    else if (instruction === "HEALTHCHECK") stage.healthCheck = JSON.parse(rest.slice(rest.indexOf("[")));
    else if (instruction === "CMD") stage.command = JSON.parse(rest);
    else assert.match(instruction, /^(#|EXPOSE|)$/, `can't replay: ${line}`);
  }
  return stage;
}

function copy(words: string[], stage: ReplaySource, stages: Map<string, ReplaySource>): void {
  const flag = (name: string) => words.find((word) => word.startsWith(`--${name}=`))?.split("=")[1];
  const sources = words.filter((word) => !word.startsWith("--"));
  const target = join(stage.cwd, String(sources.pop()));
  const from = flag("from");
  for (const source of sources) {
    if (!from) assert(readFileSync(".dockerignore", "utf8").includes(`!${source}\n`), `.dockerignore hides ${source}`);
    const path = from ? join(String(stages.get(from)?.root), source) : source;
    const into = statSync(path).isDirectory() ? target : join(target, basename(source));
    cpSync(path, into, { recursive: true, verbatimSymlinks: true });
  }
  if (flag("chown")) stage.owned.push(target);
}

async function tryOut(image: ReplaySource): Promise<void> {
  const { cwd, env, uid, owned, volumes, packages, healthCheck = [], command = [] } = image;
  assert(packages.includes("git") && packages.includes("ca-certificates"), "the image can't clone over https");
  assert(uid, "the image runs as root");
  // Only root can become the image's user. Anyone else is an ordinary user already.
  const user = process.getuid?.() === 0 ? { uid, gid: uid } : undefined;
  if (user) for (const path of owned) chownSync(path, uid, uid);

  const app = await prepareApp({ repos: [AZURE] });
  const source = join(scratch, "source");
  const git = (args: string) => execSync(`git -c user.name=Ada -c user.email=ada@example.com ${args}`);
  git(`init --quiet --initial-branch=main ${source}`);
  git(`-C ${source} commit --quiet --allow-empty --message Begin`);
  const gitServer = await serveGit(app.github, { [AZURE]: source });
  const PATH = [process.execPath, execSync("command -v git").toString().trim()].map(dirname).join(":");
  const { DATA_DIR: _, ...credentials } = app.env;
  const address = { HOST: "127.0.0.1", PORT: String(await freePort()) };
  const options = { cwd, env: { PATH, ...env, ...credentials, ...address }, ...user };
  const isHealthy = () =>
    promisify(execFile)(healthCheck[0], healthCheck.slice(1), options).then(
      () => true,
      () => false,
    );
  assert(!(await isHealthy()), "the health check passes with nothing running");

  const service = spawn(command[0], command.slice(1), { ...options, stdio: "inherit" });
  try {
    await until("the health check passes", isHealthy);
    app.github.relay.targets.push(`http://${address.HOST}:${address.PORT}`);
    const issue = await app.github.openIssue(knownReport());
    await until("the report is answered", async () => (await issue.botComments())[0]?.includes("0.5.4"));
    assert(statSync(join(volumes[0], "database")).isDirectory());
    await until("the repository is cloned", async () => hasClone(volumes[0], AZURE));
    service.kill("SIGTERM");
    assert.deepEqual(await once(service, "exit"), [0, null]);
  } finally {
    service.kill("SIGKILL");
    await Promise.all([app.close(), gitServer.close()]);
  }
}
