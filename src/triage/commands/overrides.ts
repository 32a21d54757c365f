import { rememberedOf } from "../../advice/advice.js";
import type { Background } from "../../advice/advise.js";
import { botCommentsOf, type Conversation, diagnosisComment } from "../thread/conversation.js";
import type { MarkerOf } from "../thread/marker.js";

/** What people have decided about an issue by command. */
export interface Overrides {
  off: boolean;
  /** Somebody has asked for a diagnosis. */
  invited: boolean;
  pinned: string | undefined;
  solved: boolean;
  /** Each entry's id, and the comment that withdrew it. */
  withdrawn: { id: string; by: number }[];
  /** The comment that dismissed links, questions and notices. */
  dismissedBy: number | undefined;
}

export function overridesOf(conversation: Conversation): Overrides {
  const { withdrawn = [], dismissedBy } = diagnosisComment(conversation)?.marker ?? {};
  return botCommentsOf(conversation, "reply")
    .map(({ marker }) => marker)
    .reduce(withReply, { off: false, invited: false, pinned: undefined, solved: false, withdrawn, dismissedBy });
}

export function withReply(overrides: Overrides, reply: MarkerOf<"reply">): Overrides {
  const ids = reply.withdrawn ?? [];
  const added = ids.filter((id) => !isWithdrawn(overrides, id)).map((id) => ({ id, by: reply.to }));
  return {
    off: reply.off ?? overrides.off,
    invited: reply.looked ?? overrides.invited,
    pinned: reply.pinned ?? (ids.some((id) => id === overrides.pinned) ? undefined : overrides.pinned),
    solved: overrides.solved || reply.solved !== undefined,
    withdrawn: [...overrides.withdrawn, ...added],
    dismissedBy: overrides.dismissedBy ?? (reply.dismissed ? reply.to : undefined),
  };
}

export function isWithdrawn({ withdrawn }: Overrides, id: string): boolean {
  return withdrawn.some((each) => each.id === id);
}

/** What the thread adds to its report. */
export function backgroundOf(conversation: Conversation, { withdrawn, pinned }: Overrides): Background {
  const { number, createdAt, url, author, byInsider } = conversation;
  return {
    issue: { number, createdAt, url, author, byInsider },
    withdrawn: withdrawn.map(({ id }) => id),
    pinned,
    previous: rememberedOf(diagnosisComment(conversation)?.marker ?? {}),
  };
}
