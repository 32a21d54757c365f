import type { Postings, Term, Terms } from "./types.js";

/** A common term lists only the issues in which it weighs most, so a query's cost doesn't grow with the history. */
const MAX_LISTED = 300;

/** The weights of one issue's terms form a vector of this length, in whole numbers. */
export const UNIT = 10_000;

// Without it, two issues of three words each would be as alike as two long ones that agree throughout.
const LEAST_LENGTH = 6;

export function addIssue(index: Map<Term, Postings>, number: number, terms: Terms): void {
  const weigh = weigherOf(terms);
  for (const [term, weight] of terms) addPosting(index, term, number, weigh(weight));
}

/** From the weight of one of an issue's terms to that of its posting. */
export function weigherOf(terms: Terms): (weight: number) => number {
  const length = Math.hypot(LEAST_LENGTH, ...terms.values());
  return (weight) => Math.round((UNIT * weight) / length);
}

export function addPosting(index: Map<Term, Postings>, term: Term, number: number, weight: number): void {
  const postings = index.get(term) ?? { count: 0, numbers: [], weights: [] };
  index.set(term, postings);
  postings.count += 1;
  postings.numbers.push(number);
  postings.weights.push(weight);
  if (postings.numbers.length > MAX_LISTED) unlist(postings, postings.weights.indexOf(Math.min(...postings.weights)));
}

export function removeIssue(index: Map<Term, Postings>, number: number, terms: Iterable<Term>): void {
  for (const term of terms) {
    const postings = index.get(term);
    if (!postings) continue;
    postings.count -= 1;
    const position = postings.numbers.indexOf(number);
    if (position >= 0) unlist(postings, position);
  }
}

function unlist(postings: Postings, position: number): void {
  postings.numbers.splice(position, 1);
  postings.weights.splice(position, 1);
}
