import { statusOf } from "../../adapters/github/errors.js";
import { LAG, LANDING, Lagging, type SentComments } from "../../adapters/github/lag.js";
import type { IssueRef } from "../../common/references.js";
import { postedIn } from "../../triage/thread/posted.js";
import type { IssueState } from "../../triage/thread/state.js";
import type { Thread } from "../../triage/thread/thread.js";
import type { Write } from "../../triage/thread/write.js";
import type { Context } from "../context.js";
import { type ReadOptions, readState } from "./read.js";

/** What is known to have happened, so that a read that trails it can be told. Times are milliseconds since the epoch. */
export interface LagOptions {
  /** When the event came, and the issue's last change and new comment according to it. */
  event?: { at: number; updatedAt?: number | undefined; comment?: number | undefined } | undefined;
  sent?: SentComments | undefined;
}

const SHORTEST_WAIT_MS = 500;

/** `readState`, which throws `Lagging` while GitHub shows less than is known to have happened. */
export async function readCurrentState(ref: IssueRef, context: Context, options: ReadOptions & LagOptions) {
  const { event, sent } = options;
  function waitFor(what: string, patience: number): void {
    const now = context.now().getTime();
    if (!event || now >= event.at + patience) return;
    throw new Lagging(what, Math.min(now + Math.max(SHORTEST_WAIT_MS, now - event.at), event.at + patience));
  }

  const expectsComments = sent?.last !== undefined || event?.comment !== undefined;
  const read = await readState(ref, context, { ...options, expectsComments }).catch((error) => {
    if (statusOf(error) === 404) waitFor("the issue", LANDING);
    throw error;
  });
  if ("skipped" in read) return read;
  if (read.conversation.updatedAt < (event?.updatedAt ?? 0)) waitFor("the change", LAG);
  if (event?.comment && !shows(read.conversation, event.comment)) waitFor("the comment", LAG);
  // The bot would post its comment again or, if its label shows, take it for deleted.
  if (sent?.last?.id && read.now < sent.last.until && !shows(read.conversation, sent.last.id)) {
    throw new Lagging("the bot's last comment", read.now + SHORTEST_WAIT_MS);
  }
  return { ...read, posted: sent?.posted };
}

/** A comment whose call failed can have landed, and the host's memory can be younger than the thread. */
export async function rememberShown({ conversation, posted = {} }: IssueState, { sent }: LagOptions): Promise<void> {
  const shown = postedIn(conversation.botComments);
  if (Object.keys(shown).some((kind) => !(kind in posted))) await sent?.remember(shown);
}

/** Throws `Lagging` if the plan would post a comment while an earlier one, whose call failed, may still land. */
export function refuseBlindComment(writes: Write[], { now }: IssueState, { sent }: LagOptions): void {
  if (sent?.last?.id !== null || now >= sent.last.until || !writes.some(({ type }) => type === "comment")) return;
  throw new Lagging("whether the last comment was made", Math.min(now + LAG, sent.last.until));
}

function shows({ comments }: Thread, id: number): boolean {
  return comments.some((comment) => comment.id === id);
}
