import { errorLines } from "../../history/error-lines.js";
import { wordsOf } from "../../history/words.js";
import type { Report } from "../../report/types.js";

/** By term, how much it says about the report. */
export type Query = Map<string, number>;

const SATURATION = 1.2;
const LENGTH_SHARE = 0.75;
/** In any piece of source, so it ties no change to this one. */
const SYNTAX = /\.\w+$|\b(?:package|import|func|function|def|fn|return|else|err|nil|null|var|let|const|int|string)\b/gm;
const LONGEST_PART = 20_000;

function termsOf(text: string): string[] {
  const { stems, names } = wordsOf(text);
  return [...stems, ...names];
}

/** A term counts once for each kind of text that has it. `code` is the source around the origin. */
export function queryOf(report: Report, code: string): Query {
  const { posts } = report;
  const title = posts.filter(({ origin }) => origin === "title").flatMap(({ lines }) => lines);
  const parts: [{ text: string }[], number][] = [
    [title, 2],
    [posts.flatMap(({ sentences }) => sentences), 1],
    [errorLines(report), 1],
    [[{ text: code.replace(SYNTAX, " ") }], 0.5],
  ];
  const query: Query = new Map();
  for (const [texts, weight] of parts) {
    const joined = texts.map(({ text }) => text).join("\n");
    for (const term of new Set(termsOf(joined.slice(0, LONGEST_PART))))
      query.set(term, (query.get(term) ?? 0) + weight);
  }
  return query;
}

/** Each text's BM25 score among these texts, as a share of the best. */
export function bm25(query: Query, texts: string[]): number[] {
  const holding = new Map<string, number>();
  const documents = texts.map((text) => {
    const terms = termsOf(text);
    const counts = new Map<string, number>();
    for (const term of terms) if (query.has(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
    for (const term of counts.keys()) holding.set(term, (holding.get(term) ?? 0) + 1);
    return { counts, length: terms.length };
  });
  const average = documents.reduce((sum, { length }) => sum + length, 0) / documents.length || 1;
  const scores = documents.map(({ counts, length }) => {
    const damping = SATURATION * (1 - LENGTH_SHARE + (LENGTH_SHARE * length) / average);
    let score = 0;
    for (const [term, count] of counts) {
      const rarity = Math.log((documents.length + 1) / ((holding.get(term) ?? 0) + 0.5));
      score += ((query.get(term) ?? 0) * rarity * count) / (count + damping);
    }
    return score;
  });
  const best = scores.reduce((most, score) => Math.max(most, score), 0) || 1;
  return scores.map((score) => score / best);
}
