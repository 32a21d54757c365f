import { messageOf } from "../../common/errors.js";
import type { IssueRef } from "../../common/references.js";
import { withMarker } from "../../triage/thread/marker.js";
import type { Write } from "../../triage/thread/write.js";
import type { Connection } from "./client.js";
import { classify, unlessMissing } from "./errors.js";
import { parametersOf } from "./thread.js";

/** Stops at the first failure. The next reconcile reads what was done, and plans the rest. */
export async function apply(writes: Write[], issue: IssueRef, connection: Connection): Promise<void> {
  for (const write of writes) await send(write, issue, connection);
}

function send(write: Write, issue: IssueRef, { github, log }: Connection): Promise<unknown> {
  const { owner, repo } = issue;
  const target = parametersOf(issue);
  switch (write.type) {
    case "comment":
      return github.issues.createComment({ ...target, body: withMarker(write.marker, write.text) });
    case "edit":
      return github.issues.updateComment({
        owner,
        repo,
        comment_id: write.comment,
        body: withMarker(write.marker, write.text),
      });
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
        .catch((error) => {
          if (classify(error).kind === "rate-limited") throw error;
          log.debug({ problem: messageOf(error) }, "couldn't react to a command");
        });
  }
}
