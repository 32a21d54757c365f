import type { Probot } from "probot";
import { forgetIssue } from "../adapters/store/history/write.js";
import { backgroundJob } from "../adapters/store/job.js";
import { issueEvent } from "./payloads.js";
import type { HandlerContext } from "./types.js";

/** Keeps the index of earlier issues current. After the events that the bot answers, the issue's own job does that. */
export function handleHistory(probot: Probot, { store }: HandlerContext): void {
  probot.on("issues.closed", async ({ payload }) => {
    const { installation, repository } = issueEvent.parse(payload);
    await store.queue.add([backgroundJob("index-history", { installation: installation.id, repository })]);
  });

  probot.on(["issues.deleted", "issues.transferred"], async ({ payload }) => {
    const { repository, issue } = issueEvent.parse(payload);
    await forgetIssue(store.db, repository.id, issue.number);
  });
}
