import { SECOND } from "../../common/time.js";
import type { Posted } from "../../triage/thread/marker.js";

/** How long GitHub's reads are expected to trail a write or a webhook, at most. */
export const LAG = 5 * SECOND;
/** GitHub works on a request for up to ten seconds, also after a proxy has answered it with an error. */
export const LANDING = 10 * SECOND + LAG;

/** Thrown when a read can't be trusted yet. Nothing has failed, so reading again uses up no attempt. */
export class Lagging extends Error {
  readonly until: Date;

  constructor(what: string, until: number) {
    super(`GitHub doesn't show ${what} yet`);
    this.until = new Date(until);
  }
}

/** The bot's last comment on an issue, which reads may not show yet. */
export interface SentComment {
  /** Null if the call ended without saying whether the comment was made. */
  id: number | null;
  /** By then it shows, or never will. In milliseconds since the epoch. */
  until: number;
}

/** Carries that, and what the bot has posted before, from one look at an issue to the next. */
export interface SentComments {
  last: SentComment | undefined;
  posted: Posted;
  record(comment: SentComment): Promise<void>;
  remember(posted: Posted): Promise<void>;
}

/** For looks that one process makes. */
export class SentInMemory implements SentComments {
  last: SentComment | undefined;
  posted: Posted;

  constructor(posted: Posted = {}) {
    this.posted = posted;
  }

  async record(comment: SentComment): Promise<void> {
    this.last = comment;
  }

  async remember(posted: Posted): Promise<void> {
    this.posted = { ...this.posted, ...posted };
  }
}
