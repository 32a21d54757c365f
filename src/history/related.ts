import { DAY } from "../common/time.js";
import { UNIT } from "./postings.js";
import type { History, PastIssue, Terms } from "./types.js";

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
/** A line that more issues have is printed for many faults, or beside them. */
const MAX_WITH_ONE_ERROR = 10;

// Above 1, because the stored side of the comparison carries no rarity: it would go stale as the history grows.
const RARITY_POWER = 1.5;
/** The same cosine says more when it rests on many rare terms than on a few common ones. */
const EVIDENCE = { usual: 6, power: 0.2 };
const AGE_POWER = 0.04;
const CLOSED_FACTOR = 0.6;

/** The number of latest issues whose best scores set the bar for listing a match. */
export const BAR_SAMPLE = 300;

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
  /** Older issues with the same error, however unlike they are otherwise. The latest first. */
  sameError?: PastIssue[];
}

export async function similarIssues(query: Query, history: History): Promise<SimilarIssues> {
  const [matches, bestScores] = [await rank(query, history), await history.bestScores(BAR_SAMPLE)];
  return { matches, bestScores, sameError: await withSameError(query, history) };
}

async function withSameError({ number, createdAt, terms }: Query, history: History): Promise<PastIssue[]> {
  const keys = [...terms].flatMap(([term, weight]) => (weight === 0 ? term : []));
  if (keys.length === 0) return [];
  const numbers = [...(await history.postings(keys)).values()]
    .map((postings) => postings.numbers.filter((other) => other < number))
    .flatMap((others) => (others.length <= MAX_WITH_ONE_ERROR ? others : []));
  const issues = await history.issues([...new Set(numbers)]);
  return issues.filter((issue) => issue.createdAt <= createdAt).sort((a, b) => b.number - a.number);
}

export function wasOpen({ closedAt }: Pick<PastIssue, "closedAt">, time: number): boolean {
  return closedAt === null || closedAt > time;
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
    .filter(({ term, weight }) => weight > 0 && counts.has(term))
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
