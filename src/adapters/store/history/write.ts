import type { Selectable, Updateable } from "kysely";
import { withoutControls } from "../../../common/controls.js";
import { addIssue, removeIssue } from "../../../history/postings.js";
import type { IssueTerms } from "../../../history/terms.js";
import type { Ending, PastIssue, Terms } from "../../../history/types.js";
import type { Database } from "../store.js";
import { packTerms, unpackTerms } from "./packing.js";
import { changePostings } from "./postings.js";
import { issuesOf } from "./read.js";
import type { HistoryTables } from "./tables.js";

export interface Indexed extends IssueTerms {
  issue: PastIssue;
  revision: string;
}

type State = Selectable<HistoryTables["histories"]>;

const MAX_ERROR_CHARACTERS = 4000;

export async function beginHistory(db: Database, repository: number): Promise<void> {
  const insert = db.insertInto("histories").values({ repository_id: repository });
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

export async function markHistory(
  db: Database,
  repository: number,
  marks: Pick<Updateable<HistoryTables["histories"]>, "read_to" | "pass" | "pass_began_at">,
): Promise<void> {
  await db.updateTable("histories").set(marks).where("repository_id", "=", repository).execute();
}

export async function dropHistory(db: Database, repository: number): Promise<void> {
  await db.deleteFrom("histories").where("repository_id", "=", repository).execute();
}

/** Notes that this pass has seen these issues, and returns the revision of each that is known. */
export async function markSeen(db: Database, repository: number, numbers: number[], pass: number) {
  if (numbers.length === 0) return new Map<number, string>();
  const known = await issuesOf(db, repository)
    .select(["number", "revision", "pass"])
    .where("number", "in", numbers)
    .execute();
  if (known.some((row) => row.pass !== pass)) {
    await updateIssues(db, repository).set({ pass }).where("number", "in", numbers).execute();
  }
  return new Map(known.map(({ number, revision }) => [number, revision]));
}

export async function unseen(db: Database, repository: number, pass: number): Promise<number[]> {
  const rows = await issuesOf(db, repository).select("number").where("pass", "<", pass).execute();
  return rows.map(({ number }) => number);
}

/** Adds issues, or replaces what was known of them. */
export function indexIssues(db: Database, repository: number, batch: Indexed[]): Promise<void> {
  return whileLocked(db, repository, async (transaction, state) => {
    const { pass, removed } = state;
    const wanted = batch.filter(({ issue }) => !removed.includes(issue.number));
    if (wanted.length === 0) return;
    const known = await takeIssues(
      transaction,
      repository,
      wanted.map(({ issue }) => issue.number),
    );

    const rows = wanted.map(({ issue, revision, terms, errors }) => {
      const { number, title, url, createdAt, closedAt, outcome } = issue;
      const old = known.get(number);
      return {
        repository_id: repository,
        number,
        title,
        url,
        author: issue.author ?? null,
        created_at: createdAt,
        revision,
        closed_at: closedAt,
        pass,
        best_score: old?.best_score ?? null,
        // A later comment may name the fix, so only a fix that was found stays.
        ...(outcome.state === "unknown" && old?.ending === "fixed" && old.closed_at === closedAt
          ? { ending: old.ending, fixed_by: old.fixed_by }
          : columnsOf(outcome)),
        // PostgreSQL's text can't hold a NUL, which a JSON log line can spell out.
        errors: errors
          .map(({ text }) => withoutControls(text))
          .join("\n")
          .slice(0, MAX_ERROR_CHARACTERS),
        terms: packTerms(terms),
      };
    });
    await transaction.insertInto("history_issues").values(rows).execute();

    const kept = rows.filter(({ number, terms }) => terms.equals(known.get(number)?.terms ?? new Uint8Array(1)));
    const changed = ({ number }: { number: number }) => !kept.some((row) => row.number === number);
    await updatePostings(transaction, state, [...known.values()].filter(changed), rows.filter(changed));
  });
}

/** For good: GitHub never uses a number twice. */
export function forgetIssue(db: Database, repository: number, number: number): Promise<void> {
  return whileLocked(db, repository, async (transaction, state) => {
    const history = transaction.updateTable("histories").where("repository_id", "=", repository);
    await history.set({ removed: [...new Set([...state.removed, number])] }).execute();
    await updatePostings(transaction, state, [...(await takeIssues(transaction, repository, [number])).values()], []);
  });
}

/** It comes back if GitHub lists it again. */
export function unindexIssue(db: Database, repository: number, number: number): Promise<void> {
  return whileLocked(db, repository, async (transaction, state) => {
    await updatePostings(transaction, state, [...(await takeIssues(transaction, repository, [number])).values()], []);
  });
}

export async function recordEnding(db: Database, repository: number, number: number, ending: Ending): Promise<void> {
  await updateIssues(db, repository).set(columnsOf(ending)).where("number", "=", number).execute();
}

export async function recordScore(db: Database, repository: number, number: number, score: number): Promise<void> {
  await updateIssues(db, repository).set({ best_score: score }).where("number", "=", number).execute();
}

function updateIssues(db: Database, repository: number) {
  return db.updateTable("history_issues").where("repository_id", "=", repository);
}

function columnsOf(ending: Ending) {
  return { ending: ending.state, fixed_by: ending.state === "fixed" ? ending.by : null };
}

/** Postings are read, changed and written back, so a repository has one writer at a time. Without a history, none. */
export function whileLocked(
  db: Database,
  repository: number,
  change: (transaction: Database, state: State) => Promise<void>,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const state = await transaction
      .selectFrom("histories")
      .selectAll()
      .where("repository_id", "=", repository)
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (state) await change(transaction, state);
  });
}

async function takeIssues(db: Database, repository: number, numbers: number[]) {
  const rows = await db
    .deleteFrom("history_issues")
    .where("repository_id", "=", repository)
    .where("number", "in", numbers)
    .returning(["number", "terms", "best_score", "ending", "fixed_by", "closed_at"])
    .execute();
  return new Map(rows.map((row) => [row.number, row]));
}

type IndexedTerms = { number: number; terms: Uint8Array };

async function updatePostings(
  db: Database,
  state: State,
  leaving: IndexedTerms[],
  coming: IndexedTerms[],
): Promise<void> {
  if (leaving.length + coming.length === 0) return;
  const repository = state.repository_id;
  // Until then there are no postings: `completeHistory` writes them all at once.
  if (state.complete) {
    const unpacked = ({ number, terms }: IndexedTerms): [number, Terms] => [number, unpackTerms(terms)];
    const [left, came] = [leaving.map(unpacked), coming.map(unpacked)];
    const touched = new Set([...left, ...came].flatMap(([, terms]) => [...terms.keys()]));
    await changePostings(db, repository, [...touched], (index) => {
      for (const [number, terms] of left) removeIssue(index, number, terms.keys());
      for (const [number, terms] of came) addIssue(index, number, terms);
    });
  }
  await db
    .updateTable("histories")
    .set((row) => ({ size: row("size", "+", coming.length - leaving.length) }))
    .where("repository_id", "=", repository)
    .execute();
}
