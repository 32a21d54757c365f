import { appendFileSync } from "node:fs";
import { createAttachmentReader } from "../adapters/attachments/reader.js";
import { statusOf } from "../adapters/github/errors.js";
import { explainedFailure } from "../adapters/github/failure.js";
import { Failure, messageOf } from "../common/errors.js";
import { describeProblem } from "../knowledge/yaml.js";
import type { Context } from "../workflows/context.js";
import { ACTIONS_IDENTITY, tokenContext } from "../workflows/token-context.js";
import { clonesOnDemand } from "./clones.js";
import { type Task, taskOf } from "./event.js";
import { reconcileWithRetries } from "./retry.js";
import { performScheduled } from "./scheduled.js";
import { unpackOnDemand } from "./screenshots.js";
import { failureSummary, issueSummary, skippedSummary } from "./summary.js";

const PERMISSIONS = "the token needs `issues: write`, `contents: read` and `pull-requests: read`";

const { GITHUB_API_URL, GITHUB_STEP_SUMMARY, GITHUB_TOKEN, INPUT_IDENTITY, CUSTOM_TOKEN } = process.env;

try {
  const task = taskOf(process.env);
  await run(task).catch((error: unknown) => {
    const isForbidden = statusOf(error) === 403 && /not accessible/i.test(messageOf(error));
    throw isForbidden ? new Failure(`GitHub refused: ${PERMISSIONS}`) : explainedFailure(error, task.repo);
  });
} catch (error) {
  summarise(failureSummary(messageOf(error)));
  console.error(`dejabug: ${messageOf(error).replace(/\s+/g, " ")}`);
  process.exitCode = 1;
}

async function run(task: Task): Promise<void> {
  if (!GITHUB_TOKEN) throw new Failure("the `token` input is empty");
  const context = await connect();
  const clones = clonesOnDemand(context, GITHUB_TOKEN);
  const attachments = createAttachmentReader({ apiUrl: GITHUB_API_URL, unpack: unpackOnDemand(context) });
  await perform(task, { ...context, attachments, clone: clones.open }).finally(clones.remove);
}

async function perform({ repo, number, deleted }: Task, context: Context): Promise<void> {
  if (number === undefined) await performScheduled(repo, context, summarise);
  else summarise(issueSummary(number, await reconcileWithRetries({ ...repo, number }, context, deleted)));

  const { broken, skipped } = await context.configs.get(repo, context);
  summarise(skippedSummary(skipped));
  // The bot is holding back, which a green run would hide.
  if (broken[0]) throw new Failure(describeProblem(broken[0]));
}

async function connect(): Promise<Context> {
  const context = await tokenContext({ identity: INPUT_IDENTITY, logLevel: "info" });
  // Under the wrong name, the bot wouldn't know its own comments, and would answer again on every event.
  if (CUSTOM_TOKEN === "true" && !INPUT_IDENTITY && context.identity === ACTIONS_IDENTITY) {
    throw new Failure("with an App's token, set the `identity` input to its login, such as my-app[bot]");
  }
  return context;
}

function summarise(paragraphs: string[]): void {
  if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, paragraphs.map((text) => `${text}\n\n`).join(""));
}
