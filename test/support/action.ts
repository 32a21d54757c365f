import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { MINUTE } from "../../src/common/time.js";
import { BOT, type MemoryGitHub } from "../triage/memory-github.js";
import { folderWith } from "./cli.js";
import { listen } from "./http.js";

const [MAIN, CLOCK] = ["../../dist/action/main.js", "./clock.cjs"].map((path) =>
  fileURLToPath(new URL(path, import.meta.url)),
);

/** The built Action, as a process on that GitHub's clock. A run is for an issue or the schedule, and gives its summary. */
export async function actionOn(github: MemoryGitHub) {
  const server = await listen(async (request, response) => {
    const { method, headers } = request;
    const reply = await github.fetch(`${server.url}${request.url}`, { method, headers, body: await text(request) });
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  });
  onTestFinished(server.close);

  return async function run(issue?: { number: number }): Promise<string> {
    const folder = folderWith({ "event.json": JSON.stringify({ issue }), "summary.md": "" });
    github.time += MINUTE;
    const env = {
      PATH: process.env.PATH,
      CLOCK_START: String(github.time),
      GITHUB_API_URL: server.url,
      GITHUB_EVENT_NAME: issue ? "issues" : "schedule",
      GITHUB_EVENT_PATH: join(folder, "event.json"),
      GITHUB_REPOSITORY: "acme/widget",
      GITHUB_STEP_SUMMARY: join(folder, "summary.md"),
      GITHUB_TOKEN: "token",
      INPUT_IDENTITY: BOT,
      RUNNER_TEMP: folder,
      WRITE_INTERVAL_MS: "0",
    };
    await promisify(execFile)(process.execPath, ["--require", CLOCK, MAIN], { env });
    github.time += MINUTE;
    return readFileSync(env.GITHUB_STEP_SUMMARY, "utf8");
  };
}
