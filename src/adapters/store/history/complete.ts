import { addPosting, weigherOf } from "../../../history/postings.js";
import type { Postings, Term } from "../../../history/types.js";
import type { Database } from "../store.js";
import { unpackTerms } from "./packing.js";
import { BLOCKS, blockOf, writePostings } from "./postings.js";
import { historyState, issuesOf } from "./read.js";
import { whileLocked } from "./write.js";

// A slice is a range of blocks, written in one short transaction. It holds about as many postings as so many issues have.
const ISSUES_PER_SLICE = 10;
/** This bounds the memory. A larger history is read several times. */
const SLICES_AT_ONCE = 300;
const ISSUES_PER_READ = 50;

/**
 * Ends the first pass, which stores only the issues, by writing all their postings. Each row is written once, where
 * adding issue by issue rewrites it again and again. Resolves to false if an issue left meanwhile: call it again.
 */
export async function completeHistory(db: Database, repository: number, signal?: AbortSignal): Promise<boolean> {
  const state = await historyState(db, repository);
  if (!state || state.complete) return true;

  async function step(change: (transaction: Database) => Promise<unknown>): Promise<boolean> {
    signal?.throwIfAborted();
    let isDone = false;
    await whileLocked(db, repository, async (transaction, { complete, size }) => {
      isDone = !complete && size === state?.size;
      if (isDone) await change(transaction);
    });
    return isDone;
  }

  // What an earlier attempt has left.
  for (const table of ["history_terms", "history_blocks"] as const) {
    await step((transaction) => transaction.deleteFrom(table).where("repository_id", "=", repository).execute());
  }
  const slices = Math.ceil(state.size / ISSUES_PER_SLICE);
  for (let first = 0; first < slices; first += SLICES_AT_ONCE) {
    const sliceOf = (term: Term) => Math.floor((blockOf(term) / BLOCKS + 0.5) * slices) - first;
    for (const slice of await readSlices(db, repository, sliceOf, Math.min(SLICES_AT_ONCE, slices - first))) {
      if (!(await step((transaction) => writePostings(transaction, repository, indexOf(slice))))) return false;
    }
  }
  return step((transaction) =>
    transaction.updateTable("histories").set({ complete: true }).where("repository_id", "=", repository).execute(),
  );
}

/** Each slice is a flat list of terms, each with an issue's number and a weight: objects would take ten times the memory. */
async function readSlices(db: Database, repository: number, sliceOf: (term: Term) => number, count: number) {
  const slices = Array.from({ length: count }, (): number[] => []);
  const issues = issuesOf(db, repository).select(["number", "terms"]).orderBy("number").limit(ISSUES_PER_READ);
  for (let after = 0; ; ) {
    const rows = await issues.where("number", ">", after).execute();
    for (const row of rows) {
      const terms = unpackTerms(row.terms);
      const weigh = weigherOf(terms);
      for (const [term, weight] of terms) slices[sliceOf(term)]?.push(term, row.number, weigh(weight));
      after = row.number;
    }
    if (rows.length < ISSUES_PER_READ) return slices;
  }
}

function indexOf(slice: number[]): Map<Term, Postings> {
  const index = new Map<Term, Postings>();
  for (let at = 0; at < slice.length; at += 3)
    addPosting(index, slice[at] ?? 0, slice[at + 1] ?? 0, slice[at + 2] ?? 0);
  return index;
}
