import type { Settings } from "../../settings/schema.js";
import { isAutomation, isSelf } from "./accounts.js";
import { type Marker, type MarkerOf, readMarker } from "./marker.js";
import { type ParsedComment, parseCommands } from "./parse-commands.js";
import { isReporter } from "./reporter-text.js";
import type { Comment, IssueEvent, Thread } from "./thread.js";

/** One of the bot's own comments. */
export interface BotComment<Kind extends Marker["kind"] = Marker["kind"]> extends Comment {
  marker: MarkerOf<Kind>;
}

/** A person's comment. */
export interface UserComment extends Comment, ParsedComment {
  byReporter: boolean;
}

export interface TimelineEvent extends IssueEvent {
  byBot: boolean;
  byPerson: boolean;
}

/** A thread, sorted by who spoke. Other bots' comments are in neither list. */
export interface Conversation extends Thread {
  botComments: BotComment[];
  userComments: UserComment[];
  events: TimelineEvent[];
  /** A later release of the bot has written here, in a format that this one might misread. */
  fromNewerRelease: boolean;
}

export function conversationOf(thread: Thread, settings: Settings, identity: string): Conversation {
  const botComments: BotComment[] = [];
  const userComments: UserComment[] = [];
  let fromNewerRelease = false;

  for (const comment of thread.comments) {
    const marker = isSelf(comment.author, identity, settings) ? readMarker(comment.body) : undefined;
    if (marker === "newer") fromNewerRelease = true;
    else if (marker) botComments.push({ ...comment, marker });
    else if (!isAutomation(comment.author, settings)) {
      userComments.push({ ...comment, ...parseCommands(comment.body), byReporter: isReporter(thread, comment.author) });
    }
  }
  const events = thread.events.map((event) => ({
    ...event,
    byBot: isSelf(event.actor, identity, settings),
    byPerson: !isAutomation(event.actor, settings),
  }));
  return { ...thread, botComments, userComments, events, fromNewerRelease };
}

/** Oldest first. */
export function botCommentsOf<Kind extends Marker["kind"]>(
  { botComments }: Conversation,
  kind: Kind,
): BotComment<Kind>[] {
  return botComments.filter(
    (botComment): botComment is BotComment & BotComment<Kind> => botComment.marker.kind === kind,
  );
}

/** Of two diagnosis comments, the oldest counts. */
export function diagnosisComment(conversation: Conversation): BotComment<"diagnosis"> | undefined {
  return botCommentsOf(conversation, "diagnosis")[0];
}

const PROW_WORDS =
  "(?:un)?(?:assign|cc|hold)|kind|area|sig|wg|committee|priority|triage|label|lifecycle|milestone|retitle|close|reopen|remove-[a-z-]+";
/** Any other command has one argument at most, unlike a sentence that starts with a path: "/healthz returns 500". */
const PROW_COMMAND = new RegExp(String.raw`^/(?:(?:${PROW_WORDS})[ \t].*|[a-z-]+(?:[ \t]+\S+)?[ \t]*)$`, "gim");

/** A bare command, ours or Prow's, says nothing, and so answers no question. */
export function hasWords(userComment: UserComment): boolean {
  return userComment.rest.replace(PROW_COMMAND, "").trim() !== "";
}

export function reporterReplies({ userComments }: Conversation): UserComment[] {
  return userComments.filter((userComment) => userComment.byReporter && hasWords(userComment));
}

/** What others have said to the reporter, rather than to a bot. */
export function answersTo({ userComments }: Conversation): UserComment[] {
  return userComments.filter(
    (userComment) => !userComment.byReporter && hasWords(userComment) && userComment.commands.length === 0,
  );
}

export function lastCommentId({ comments }: Thread): number {
  return comments.at(-1)?.id ?? 0;
}
