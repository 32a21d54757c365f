import { messageOf } from "../../common/errors.js";
import type { IssueRef } from "../../common/references.js";
import { withMarker } from "../../triage/thread/marker.js";
import { postedIn } from "../../triage/thread/posted.js";
import type { Write } from "../../triage/thread/write.js";
import type { Connection } from "./client.js";
import { classify, statusOf, unlessMissing } from "./errors.js";
import { LAG, LANDING, type SentComments } from "./lag.js";
import { parametersOf } from "./thread.js";

/** Stops at the first failure. The next reconcile reads what was done, and plans the rest. */
export async function apply(
  writes: Write[],
  issue: IssueRef,
  connection: Connection,
  sent?: SentComments,
): Promise<void> {
  for (const write of writes) await send(write, issue, connection, sent);
}

function send(write: Write, issue: IssueRef, connection: Connection, sent?: SentComments): Promise<unknown> {
  const { github } = connection;
  const { owner, repo } = issue;
  const target = parametersOf(issue);
  switch (write.type) {
    case "comment":
      return post(write, issue, connection, sent);
    case "edit":
      return github.issues.updateComment({
        owner,
        repo,
        comment_id: write.comment,
        body: withMarker(write.marker, write.text),
      });
    case "delete":
      // The copy may be another identity's, which this one can't delete.
      return github.issues
        .deleteComment({ owner, repo, comment_id: write.comment })
        .catch((error) => doWithout(error, "couldn't delete a double", connection));
    case "label":
      return github.issues.addLabels({ ...target, labels: write.labels });
    case "unlabel":
      return unlessMissing(github.issues.removeLabel({ ...target, name: write.label }));
    case "close":
      return github.issues.update({ ...target, state: "closed", state_reason: write.reason });
    case "reopen":
      return github.issues.update({ ...target, state: "open" });
    case "react":
      return github.reactions
        .createForIssueComment({ owner, repo, comment_id: write.comment, content: write.content })
        .catch((error) => doWithout(error, "couldn't react to a command", connection));
  }
}

async function post(
  { marker, text }: Extract<Write, { type: "comment" }>,
  issue: IssueRef,
  { github, now }: Connection,
  sent?: SentComments,
): Promise<void> {
  const body = withMarker(marker, text);
  const { data } = await github.issues.createComment({ ...parametersOf(issue), body }).catch(async (error) => {
    const mayLand = classify(error).kind === "failed" && !isRefusal(statusOf(error));
    if (mayLand) await sent?.record({ id: null, until: now().getTime() + LANDING });
    throw error;
  });
  await Promise.all([
    sent?.record({ id: data.id, until: now().getTime() + LAG }),
    sent?.remember(postedIn([{ marker, createdAt: Date.parse(data.created_at) || now().getTime() }])),
  ]);
}

function isRefusal(status: number | undefined): boolean {
  return status !== undefined && status >= 400 && status < 500;
}

function doWithout(error: unknown, message: string, { log }: Connection): void {
  if (classify(error).kind === "rate-limited") throw error;
  log.debug({ problem: messageOf(error) }, message);
}
