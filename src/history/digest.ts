/** What needs a maintainer. This is also the public JSON, whose fields are kept for good. Times are ISO 8601. */
export interface Digest {
  /** Newest first. `entry` is the cause that the reporter's `version` should no longer have. */
  regressions: (Item & { version: string | null; workedOn: string | null; entry: string | null })[];
  /** The longest wait first. `since` is the time of the reporter's reply. */
  answered: Item[];
  /** Oldest first. */
  unanswered: Item[];
  /** Each has an `entry` with its `title`, or an error's `pattern` with an `example`. */
  spikes: (Group & {
    entry: string | null;
    title: string | null;
    pattern: string | null;
    example: string | null;
    release: string | null;
    peopleOnRelease: number;
  })[];
  unexplained: (Group & { pattern: string; example: string; command: string })[];
  /** The latest first. `since` is when it was resolved. */
  learnable: (Item & { command: string })[];
  /** Those that do badly first, then the most shown. */
  entries: EntryCounts[];
  /** How many issues are left out, because their comments have not been read yet. */
  unread: number;
}

export interface Item {
  number: number;
  title: string;
  url: string;
  since: string;
}

export interface Group {
  people: number;
  /** Oldest first. */
  issues: (Item & { open: boolean })[];
}

export interface EntryCounts {
  id: string;
  /** Null for an entry that no longer exists. */
  title: string | null;
  shown: number;
  solved: number;
  withdrawn: number;
  thumbsUp: number;
  thumbsDown: number;
  doesBadly: boolean;
}
