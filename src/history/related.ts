import { DAY } from "../common/time.js";
import { TROUBLE } from "./error-lines.js";
import { mask } from "./mask.js";
import { UNIT } from "./postings.js";
import type { History, PastIssue, RelatedIssue, Terms } from "./types.js";

export interface Query {
  number: number;
  createdAt: number;
  terms: Terms;
}

export interface SimilarIssue {
  issue: PastIssue;
  score: number;
}

const MAX_QUERIED = 60;
const MAX_CANDIDATES = 100;
const MAX_LISTED = 3;

// Above 1, because the stored side of the comparison carries no rarity: it would go stale as the history grows.
const RARITY_POWER = 1.5;
/** The same cosine says more when it rests on many rare terms than on a few common ones. */
const EVIDENCE = { usual: 6, power: 0.2 };
const AGE_POWER = 0.04;
const CLOSED_FACTOR = 0.6;

/** Where every report pastes the same manifests, all are alike: so a match is judged against the repository's others. */
export const BAR = { sample: 300, fewest: 30, share: 0.22, least: 0.15, untried: 0.25 };
/** In a comment that is posted anyway, a link costs the reader less. */
const LISTED_SHARE_OF_BAR = 0.8;

/** Older issues that are like this one, best first. */
export async function rank(query: Query, history: History): Promise<SimilarIssue[]> {
  const sums = await similarities(query, history);
  const best = [...sums].sort(([a, first], [b, second]) => second - first || b - a).slice(0, MAX_CANDIDATES);
  const issues = await history.issues(best.map(([number]) => number));
  return issues
    .filter(({ createdAt }) => createdAt <= query.createdAt)
    .map((issue) => ({ issue, score: (sums.get(issue.number) ?? 0) * timeliness(issue, query.createdAt) }))
    .sort((a, b) => b.score - a.score || b.issue.number - a.issue.number);
}

/** An issue's matches, and what they are judged against. */
export interface SimilarIssues {
  matches: SimilarIssue[];
  /** For each of the repository's latest issues, the score that its best match had. */
  bestScores: number[];
}

export async function similarIssues(query: Query, history: History): Promise<SimilarIssues> {
  return { matches: await rank(query, history), bestScores: await history.bestScores(BAR.sample) };
}

/** The matches that a comment on an issue with this title may list. */
export function worthListing(title: string, { matches, bestScores }: SimilarIssues): RelatedIssue[] {
  if (continuesSeries(title, matches)) return [];
  const bar = barOf(bestScores);
  return matches
    .slice(0, MAX_LISTED)
    .filter(({ score }) => score >= LISTED_SHARE_OF_BAR * bar)
    .map(({ issue: { number, title, url, outcome }, score }) => ({
      number,
      title,
      url,
      outcome,
      strong: score >= bar,
    }));
}

export function wasOpen({ closedAt }: Pick<PastIssue, "closedAt">, time: number): boolean {
  return closedAt === null || closedAt > time;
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

async function similarities({ number, terms }: Query, history: History): Promise<Map<number, number>> {
  const counts = await history.counts([...terms.keys()]);
  const query = [...terms].map(([term, weight]) => ({
    term,
    weight: weight * rarity(counts.get(term) ?? 0, history.size) ** RARITY_POWER,
  }));
  const length = Math.hypot(...query.map(({ weight }) => weight));
  const evidence = length / rarity(0, history.size) ** RARITY_POWER;
  const scale = (evidence / EVIDENCE.usual) ** EVIDENCE.power / (length * UNIT);
  const telling = query
    .filter(({ term }) => counts.has(term))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_QUERIED);

  const postings = await history.postings(telling.map(({ term }) => term));
  const sums = new Map<number, number>();
  for (const { term, weight } of telling) {
    const { numbers = [], weights = [] } = postings.get(term) ?? {};
    numbers.forEach((other, position) => {
      if (other < number) sums.set(other, (sums.get(other) ?? 0) + scale * weight * (weights[position] ?? 0));
    });
  }
  return sums;
}

function rarity(count: number, size: number): number {
  return Math.log((Math.max(size, count) + 2) / (Math.max(count, 1) + 1));
}

function timeliness(issue: PastIssue, time: number): number {
  return (wasOpen(issue, time) ? 1 : CLOSED_FACTOR) * (1 + (time - issue.createdAt) / DAY) ** -AGE_POWER;
}
