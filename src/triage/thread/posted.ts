import { sameName } from "../../common/names.js";
import { type Account, GHOST, repoNamed } from "../../common/references.js";
import type { Conversation, TimelineEvent } from "./conversation.js";
import { type Marker, type Posted, readMarker } from "./marker.js";
import { type IssueState, isMaintainer } from "./state.js";
import type { Comment } from "./thread.js";

/** The kinds of comment that stay deleted. The reply to a command doesn't, since it holds what the command did. */
const KINDS = ["diagnosis", "pointer", "regression", "shipped", "credential"] as const;

/** `comments` are the bot's, oldest first. */
export function postedIn(comments: { marker: Marker; createdAt: number }[]): Posted {
  return Object.fromEntries(
    comments.flatMap(({ marker, createdAt }) =>
      KINDS.some((kind) => kind === marker.kind) ? [[marker.kind, createdAt]] : [],
    ),
  );
}

/** What the event for a deleted comment tells. A person can type a marker, but can't be a bot. */
export function postedByDeleted({ author, body, createdAt }: Comment, identity: string | undefined): Posted {
  const marker = author.isBot || sameName(author.login, identity ?? null) ? readMarker(body) : undefined;
  return marker && marker !== "newer" ? postedIn([{ marker, createdAt }]) : {};
}

/**
 * When a comment that may have been the bot's was last deleted. The timeline doesn't say whose it was, but only a
 * maintainer can delete another's.
 */
export function lastDeletion(state: IssueState): number | undefined {
  const { conversation } = state;
  return deletions(conversation).findLast(({ actor }) => isHidden(actor, conversation) || isMaintainer(state, actor))
    ?.at;
}

/** Those whose role `lastDeletion` depends on. */
export function whoDeleted(conversation: Conversation): { author: Account }[] {
  return deletions(conversation).flatMap(({ actor }) => (isHidden(actor, conversation) ? [] : { author: actor }));
}

function deletions({ events }: Conversation): TimelineEvent[] {
  return events.filter(({ type, byBot, byPerson }) => type === "comment_deleted" && byPerson && !byBot);
}

/** To some readers, GitHub names the organisation in place of the person. */
function isHidden({ login }: Account, { repo }: Conversation): boolean {
  return login === GHOST || sameName(login, repoNamed(repo).owner);
}
