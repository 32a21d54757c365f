import { TROUBLE } from "./error-lines.js";
import { mask } from "./mask.js";
import type { SimilarIssue, SimilarIssues } from "./related.js";
import type { PastIssue, RelatedIssue } from "./types.js";

/** The issue that would get the links. */
export interface NewIssue {
  title: string;
  /** All that its reporter wrote. */
  text: string;
  /** As `authorKey` gives it. */
  author: string | undefined;
  /** A maintainer's note of work to do, and no report of a fault. */
  isTask: boolean;
}

export const MAX_LISTED = 3;
/** Where every report pastes the same manifests, all are alike: so a match is judged against the repository's others. */
const BAR = { fewest: 30, share: 0.22, least: 0.15, untried: 0.25 };
/** In a comment that is posted anyway, a link costs the reader less. */
const LISTED_SHARE_OF_BAR = 0.8;
/** Maintainers know their own backlog, and split one piece of work into tickets that look alike. */
const TASK_BAR_FACTOR = 1.3;
/** People know what they have filed, unless they file the same report twice. */
const SAME_REPORT = 0.65;
const CITATION = /(?:#|\/issues\/|\bGH-)(\d{1,9})\b/gi;

/** The matches that would tell the reporter something. */
export function worthListing(reported: NewIssue, { matches, bestScores }: SimilarIssues): RelatedIssue[] {
  if (continuesSeries(reported.title, matches)) return [];
  const bar = barOf(bestScores) * (reported.isTask ? TASK_BAR_FACTOR : 1);
  const cited = citedIn(reported);
  return matches
    .slice(0, MAX_LISTED)
    .filter(({ issue, score }) => score >= LISTED_SHARE_OF_BAR * bar && !cited.has(issue.number))
    .filter(({ issue, score }) => !isOwn(issue, reported) || score >= SAME_REPORT)
    .map(({ issue: { number, title, url, outcome }, score }) => ({
      number,
      title,
      url,
      outcome,
      strong: score >= bar,
    }));
}

/** Closed issues with the same error, which would tell the reporter something if their fix is news. Their own too. */
export function worthLookingInto(reported: NewIssue, { sameError = [] }: SimilarIssues): RelatedIssue[] {
  const cited = citedIn(reported);
  return sameError
    .filter(({ outcome }) => outcome.state === "fixed" || outcome.state === "unknown")
    .filter((issue) => !reported.isTask && !cited.has(issue.number))
    .slice(0, MAX_LISTED)
    .map(({ number, title, url, outcome }) => ({ number, title, url, outcome, strong: false }));
}

export function citedIn({ text }: Pick<NewIssue, "text">): Set<number> {
  return new Set(Array.from(text.matchAll(CITATION), ([, number]) => Number(number)));
}

function isOwn({ author }: PastIssue, reported: NewIssue): boolean {
  return author !== undefined && author === reported.author;
}

/** "Release v0.9.2" after "Release v0.9.1" and "Release v0.9.0" is a routine, and nobody needs to be told. */
function continuesSeries(title: string, matches: SimilarIssue[]): boolean {
  const titles = new Set([title, ...matches.slice(0, MAX_LISTED).map(({ issue }) => issue.title)]);
  const pattern = mask(title);
  return !TROUBLE.test(title) && [...titles].filter((other) => mask(other) === pattern).length >= 3;
}

function barOf(bestScores: number[]): number {
  if (bestScores.length < BAR.fewest) return BAR.untried;
  const usual = bestScores.toSorted((a, b) => b - a)[Math.floor(bestScores.length * BAR.share)] ?? 0;
  // However often a fault is reported again, a near copy stays a strong match.
  return Math.min(Math.max(usual, BAR.least), 3 * BAR.least);
}
