import { readFileSync } from "node:fs";
import { z } from "zod";
import { deletedCommentOf } from "../adapters/github/thread.js";
import { Failure, messageOf } from "../common/errors.js";
import type { RepoRef } from "../common/references.js";
import type { Comment } from "../triage/thread/thread.js";

/** What a workflow run is for: one issue, or without a number, the stale sweep. */
export interface Task {
  repo: RepoRef;
  number?: number;
  /** The comment whose deletion started the run. */
  deleted?: Comment | undefined;
}

const ISSUE_EVENTS = ["issues", "issue_comment"];
const SWEEP_EVENTS = ["schedule", "workflow_dispatch"];

// The text is not taken from an event, but read from GitHub, as it is now.
const issueEvent = z.object({ issue: z.object({ number: z.int().positive() }) });

export function taskOf({
  GITHUB_EVENT_NAME: name,
  GITHUB_EVENT_PATH: path,
  GITHUB_REPOSITORY,
}: NodeJS.ProcessEnv): Task {
  const [owner, repo] = GITHUB_REPOSITORY?.split("/") ?? [];
  if (!name || !owner || !repo)
    throw new Failure("this runs in a workflow, which sets GITHUB_EVENT_NAME and GITHUB_REPOSITORY");
  if (SWEEP_EVENTS.includes(name)) return { repo: { owner, repo } };
  if (ISSUE_EVENTS.includes(name)) return { repo: { owner, repo }, ...issueIn(path ?? "") };
  throw new Failure(`can't run on ${name}, only on ${[...ISSUE_EVENTS, ...SWEEP_EVENTS].join(", ")}`);
}

function issueIn(path: string): Omit<Task, "repo"> {
  try {
    const event: unknown = JSON.parse(readFileSync(path, "utf8"));
    return { number: issueEvent.parse(event).issue.number, deleted: deletedCommentOf(event) };
  } catch (error) {
    // A parser's message would quote the event.
    const isMalformed = error instanceof SyntaxError || error instanceof z.ZodError;
    throw new Failure(`GITHUB_EVENT_PATH: ${isMalformed ? "the file is not an issue's event" : messageOf(error)}`);
  }
}
