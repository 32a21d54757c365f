// The Action's first step. Sets the output `idle` if the event needs no work.
import { appendFileSync, readFileSync } from "node:fs";
import { whyIdle } from "./idle.js";

const TIME_LIMIT_MS = 5000;
const { env } = process;

/** @type {import("./idle.js").GitHub["get"]} */
async function get(path) {
  const response = await fetch(`${env.GITHUB_API_URL || "https://api.github.com"}/${path}`, {
    headers: { accept: "application/vnd.github+json", authorization: `Bearer ${env.GITHUB_TOKEN}` },
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
  });
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`GitHub answered ${response.status}`);
  return /** @type {never} */ (await response.json());
}

try {
  const reason = await whyIdle(
    env.GITHUB_EVENT_NAME ?? "",
    JSON.parse(readFileSync(env.GITHUB_EVENT_PATH ?? "", "utf8")),
    {
      repo: env.GITHUB_REPOSITORY ?? "",
      identity: env.INPUT_IDENTITY || "github-actions[bot]",
      now: Date.now(),
      get,
    },
  );
  if (reason) {
    console.log(`Nothing to do: ${reason}.`);
    if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, `dejabug had nothing to do: ${reason}.\n`);
    appendFileSync(env.GITHUB_OUTPUT ?? "", "idle=true\n");
  }
} catch {
  // The run itself reports what is wrong. A parser's message would quote the event.
  console.log("Couldn't tell whether the event needs work, so it gets a full run.");
}
