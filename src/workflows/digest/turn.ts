import type { ListedComment } from "../../adapters/github/tracker.js";
import { includesName } from "../../common/names.js";
import type { Account } from "../../common/references.js";
import { INSIDERS } from "../../history/archive.js";
import type { Settings } from "../../settings/schema.js";
import { overridesOf } from "../../triage/commands/overrides.js";
import {
  type BotComment,
  type Conversation,
  diagnosisComment,
  hasWords,
  reporterReplies,
  type UserComment,
} from "../../triage/thread/conversation.js";
import { awaitsDetails } from "../../triage/thread/details.js";
import { hasLabel } from "../../triage/thread/labels.js";
import type { Note } from "./memory.js";
import { asksSomething, isEcho, isOnlyMentions, type ReplyKind, replyKindOf } from "./wording.js";

export interface Reader {
  settings: Settings;
  identity: string;
  /** Asked only about those whom GitHub doesn't show as members or contributors. */
  isMaintainer(account: Account): Promise<boolean>;
}

/** GitHub shows a member whose membership is private as a contributor. */
const OF_THE_PROJECT = [...INSIDERS, "CONTRIBUTOR"];
const TRIAGES = /^\/(?:assign|triage)\b/m;

/** Whether an open issue has been answered, and whose turn it is. */
export async function turnIn(conversation: Conversation, comments: ListedComment[], reader: Reader): Promise<Note> {
  const { settings } = reader;
  const { userComments, assignees } = conversation;
  const { off, solved } = overridesOf(conversation);
  const takesItOn = ({ author, rest }: UserComment) => TRIAGES.test(rest) || includesName(assignees, author.login);
  if (off || solved || userComments.some((comment) => comment.byReporter && takesItOn(comment)))
    return { answered: true };

  const isAmong = (associations: string[], { id, author }: UserComment) =>
    includesName(settings.maintainers, author.login) ||
    comments.some((each) => each.id === id && associations.includes(each.association));
  const answers = userComments.filter(
    (comment) =>
      !comment.byReporter &&
      (takesItOn(comment) || (saysSomething(comment) && (isAmong(INSIDERS, comment) || !isEcho(comment.rest)))),
  );
  const botComment = diagnosisComment(conversation);
  const asked = awaitsDetails(conversation, botComment?.marker.asked) || undefined;
  const note = { answered: answers.length > 0 || botComment?.marker.label === "known-cause" || undefined, asked };

  const replies = reporterReplies(conversation).filter(saysSomething);
  if (replies.length === 0) return note;
  for (const answer of answers.toReversed()) {
    if (!isAmong(OF_THE_PROJECT, answer) && !(await reader.isMaintainer(answer.author))) continue;
    const wasAsked = asksSomething(answer.rest) || hasLabel(conversation, settings.labels["needs-information"]);
    return {
      ...note,
      waitsSince: waitingSince(
        replies.filter(({ id }) => id > answer.id),
        wasAsked,
      ),
    };
  }
  return { ...note, waitsSince: botComment && !asked ? waitingAfterBot(replies, botComment) : undefined };
}

function saysSomething(comment: UserComment): boolean {
  return hasWords(comment) && !isOnlyMentions(comment.rest);
}

function waitingAfterBot(replies: UserComment[], { id, marker, updatedAt }: BotComment<"diagnosis">) {
  const later = replies.filter((reply) => reply.id > id);
  if (marker.label !== "known-cause") return waitingSince(later, marker.asked !== undefined);
  // The reply that brought the cause to light has had its answer.
  return waitingSince(
    later.filter(({ createdAt }) => marker.updates.length === 0 || createdAt > updatedAt),
    false,
  );
}

/** After a question any answer counts. After advice, only a reply that asks back or says that it still fails. */
function waitingSince(replies: UserComment[], wasAsked: boolean): number | undefined {
  const kinds = replies.map(({ rest }) => replyKindOf(rest));
  const waits = (kind: ReplyKind) => kind === "pressing" || (wasAsked && kind === "plain");
  return replies[kinds.findIndex((kind, index) => index > kinds.lastIndexOf("settled") && waits(kind))]?.createdAt;
}
