/** How an issue ended. `by` is the address of a pull request or a commit; `unknown` is closed, but not looked into. */
export type Ending = { state: "open" } | { state: "fixed"; by: string } | { state: "closed" } | { state: "unknown" };

export interface RelatedIssue {
  number: number;
  title: string;
  url: string;
  outcome: Ending;
  /** Alike enough to justify a comment by itself. */
  strong: boolean;
}

/** What is kept of an issue. Its text is redacted, and its times are milliseconds since the epoch. */
export interface PastIssue {
  number: number;
  title: string;
  url: string;
  /** As `authorKey` gives it. */
  author: string | undefined;
  createdAt: number;
  closedAt: number | null;
  outcome: Ending;
}

/** A word, a pair of words or an error line, as a 32-bit hash. */
export type Term = number;

/** The weight of each term in one issue. One of no weight adds nothing to a likeness: it is the key of an error. */
export type Terms = Map<Term, number>;

/** Where one term occurs. */
export interface Postings {
  /** In how many issues, also those that are no longer listed. */
  count: number;
  numbers: number[];
  weights: number[];
}

/** One repository's issues, wherever they are kept. */
export interface History {
  size: number;
  /** In how many issues each term occurs. Like `postings`, it leaves out the terms that occur nowhere. */
  counts(terms: Term[]): Promise<Map<Term, number>>;
  postings(terms: Term[]): Promise<Map<Term, Postings>>;
  issues(numbers: number[]): Promise<PastIssue[]>;
  /** For each of the latest issues, the score that its best match had. */
  bestScores(most: number): Promise<number[]>;
}

/** An earlier issue's error lines, for trying a drafted entry on. */
export interface PastErrors {
  number: number;
  title: string;
  url: string;
  /** One a line. */
  errors: string;
}
