import type { ListedComment, ListedIssue } from "../../adapters/github/tracker.js";
import { includesName } from "../../common/names.js";
import { INSIDERS } from "../../history/archive.js";
import { overridesOf } from "../../triage/commands/overrides.js";
import {
  botCommentsOf,
  type Conversation,
  conversationOf,
  diagnosisComment,
  reporterReplies,
} from "../../triage/thread/conversation.js";
import { readMarker } from "../../triage/thread/marker.js";
import { claimsIn } from "../../triage/thread/resolution.js";
import { resolvingComment, wasClosedUnresolved } from "../learn/resolution.js";
import type { Note } from "./memory.js";
import { type Reader, turnIn } from "./turn.js";
import { holdsOutput } from "./wording.js";

/** What the digest needs of an issue's comments. */
export async function noteOf(issue: ListedIssue, comments: ListedComment[], reader: Reader): Promise<Note> {
  const conversation = conversationIn(issue, comments, reader);
  return {
    ...feedbackIn(issue, comments, reader),
    ...(issue.open && (await turnIn(conversation, comments, reader))),
    pasted: reporterReplies(conversation).some(({ rest }) => holdsOutput(rest)) || undefined,
    resolved: isResolved(issue, comments, conversation) || undefined,
  };
}

/** The part of a note that can change while the issue doesn't, since reactions and edits leave its time alone. */
export function feedbackIn(issue: ListedIssue, comments: ListedComment[], reader: Reader): Note {
  const conversation = conversationIn(issue, comments, reader);
  const botComment = diagnosisComment(conversation);
  if (!botComment) return {};
  const { findings, labels = [], retracted } = botComment.marker;
  const label = retracted ? undefined : botComment.marker.label;
  const withdrawn = overridesOf(conversation).withdrawn.map(({ id }) => id);
  const shown = [...new Set([...findings.map(({ id }) => id), ...withdrawn])];
  const { thumbsUp, thumbsDown } = comments.find(({ id }) => id === botComment.id) ?? {};
  const solved = botCommentsOf(conversation, "reply").findLast(({ marker }) => marker.solved !== undefined);
  return {
    regressed:
      label === "possible-regression" ||
      (!retracted && includesName(labels, reader.settings.labels["possible-regression"])),
    shown: shown.length > 0 ? shown : undefined,
    likely: label && findings.find(({ confidence }) => confidence === "likely")?.id,
    withdrawn: withdrawn.length > 0 ? withdrawn : undefined,
    solvedBy: solved?.marker.solved ?? undefined,
    thumbsUp: thumbsUp || undefined,
    thumbsDown: thumbsDown || undefined,
  };
}

function conversationIn(issue: ListedIssue, comments: ListedComment[], { settings, identity }: Reader): Conversation {
  // The command line doesn't know the App's login, but no person can write under a bot's.
  const bots = comments
    .filter(({ author, body }) => author.isBot && readMarker(body))
    .map(({ author }) => author.login);
  const withBots = { ...settings, "bot-identities": [...settings["bot-identities"], ...bots] };
  return conversationOf({ ...issue, comments, events: [] }, withBots, identity);
}

/** By the rules of `dejabug learn`, as far as the comments tell. */
function isResolved(issue: ListedIssue, listed: ListedComment[], conversation: Conversation): boolean {
  if (issue.open && !overridesOf(conversation).solved) return false;
  const comments = listed.map((comment) => ({ ...comment, byInsider: INSIDERS.includes(comment.association) }));
  const thread = { ...issue, comments, isClosed: true };
  return !wasClosedUnresolved(thread, resolvingComment(thread, claimsIn(comments)));
}
