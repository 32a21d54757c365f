import type { Advice } from "../../advice/advice.js";
import { GHOST } from "../../common/references.js";
import type { ArchivedIssue } from "../../history/archive.js";
import type { Profile } from "../../settings/config.js";
import { whyNoFirstComment } from "../../triage/answer/first-comment.js";
import { resolveCommands } from "../../triage/commands/resolve.js";
import { plan } from "../../triage/plan.js";
import { conversationOf } from "../../triage/thread/conversation.js";
import { type IssueState, whyLeftAlone } from "../../triage/thread/state.js";
import type { Thread } from "../../triage/thread/thread.js";

export interface FirstComment {
  comment: string | null;
  /** The comment holds the questions. */
  asks: boolean;
  /** Why the bot would have kept out of the issue, whatever it says. */
  excluded: string | undefined;
}

/** What the live bot's own plan does with an issue that has just been opened. */
export function firstComment(issue: ArchivedIssue, advice: Advice, profile: Profile): FirstComment {
  const conversation = conversationOf(asOpened(issue), profile.settings, "");
  const state: IssueState = {
    conversation,
    config: { ...profile, broken: [], skipped: [] },
    now: issue.createdAt,
    installedAt: undefined,
    // Nothing records what role somebody had at the time.
    roles: new Map([[conversation.author.login, issue.byInsider ? "maintainer" : "other"]]),
  };
  const excluded = whyLeftAlone(conversation, state.config) ?? whyNoFirstComment(state);
  for (const write of plan(state, resolveCommands([], state, []), { advice }, [], {}).writes) {
    if (write.type === "comment" && write.marker.kind === "diagnosis") {
      return { comment: write.text, asks: write.marker.asked !== undefined, excluded };
    }
  }
  return { comment: null, asks: false, excluded };
}

function asOpened({ repo, number, url, title, body, author, byInsider, labels, createdAt }: ArchivedIssue): Thread {
  return {
    repo: repo ?? "",
    number,
    url: url ?? "",
    title,
    body,
    author: author ?? { login: GHOST },
    byInsider: byInsider ?? false,
    isPullRequest: false,
    open: true,
    locked: false,
    labels,
    assignees: [],
    milestone: null,
    type: null,
    upvotes: 0,
    hasComments: false,
    createdAt,
    updatedAt: createdAt,
    closedAt: null,
    comments: [],
    events: [],
  };
}
