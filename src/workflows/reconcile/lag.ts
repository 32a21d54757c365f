import { statusOf } from "../../adapters/github/errors.js";
import { LAG, LANDING, Lagging, type SentComments } from "../../adapters/github/lag.js";
import type { IssueRef } from "../../common/references.js";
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

/** `readState`, which throws `Lagging` while GitHub shows less than the event has told. */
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
  return read;
}

/** Throws `Lagging` if the plan may have a comment only because the read missed the last one. */
export function refuseBlindComment(writes: Write[], { conversation, now }: IssueState, { sent }: LagOptions): void {
  if (!sent?.last || !writes.some(({ type }) => type === "comment")) return;
  const { id, until } = sent.last;
  // It is the time of the read that counts.
  if (now >= until || (id !== null && shows(conversation, id))) return;
  throw new Lagging("the bot's last comment", Math.min(now + (id === null ? LAG : SHORTEST_WAIT_MS), until));
}

function shows({ comments }: Thread, id: number): boolean {
  return comments.some((comment) => comment.id === id);
}
