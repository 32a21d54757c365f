const MB = 1024 * 1024;

/** docs/attachments.md states these; a test keeps the two in step. */
export const LIMITS = {
  /** Links that are followed for one issue, and how many of them may be images. */
  links: 10,
  screenshots: 4,
  redirects: 3,
  /** For one download, for all that comes out of it, and for all the text of one issue's files. */
  bytes: 25 * MB,
  /** Files that are read from one archive. */
  members: 100,
  /** Archives within archives: a .tar.gz takes two levels, a rotated log inside it a third. */
  nesting: 3,
  pixels: 25_000_000,
  /** Until the host begins to answer, redirects included. */
  answerMs: 3_000,
  downloadMs: 15_000,
  /** For decompressing one download, or recognising its text. */
  unpackMs: 60_000,
  /** How long a diagnosis waits for all of an issue's files. */
  waitMs: 30_000,
} as const;

export const TOO_LARGE = `larger than ${LIMITS.bytes / MB} MB`;
