import { type Selectable, sql } from "kysely";
import { withoutControls } from "../../../common/controls.js";
import type { Query } from "../../../history/related.js";
import type { Ending, History, PastErrors, PastIssue, Postings, Term } from "../../../history/types.js";
import type { Database } from "../store.js";
import { unpackPostings, unpackTerms } from "./packing.js";
import type { HistoryTables } from "./tables.js";

const ISSUE = ["number", "title", "url", "author", "created_at", "closed_at", "ending", "fixed_by"] as const;
const MAX_WITH_ERRORS = 300;

export function issuesOf(db: Database, repository: number) {
  return db.selectFrom("history_issues").where("repository_id", "=", repository);
}

export function historyState(db: Database, repository: number) {
  return db.selectFrom("histories").selectAll().where("repository_id", "=", repository).executeTakeFirst();
}

/** The history as one issue sees it, which is without itself. Undefined until the first pass has ended. */
export async function historyFor(db: Database, repository: number, number: number): Promise<History | undefined> {
  const state = await db
    .selectFrom("histories")
    .select(["size", issuesOf(db, repository).select("terms").where("number", "=", number).as("terms")])
    .where("repository_id", "=", repository)
    .where("complete", "=", true)
    .executeTakeFirst();
  if (!state) return undefined;
  const own = unpackTerms(state.terms ?? new Uint8Array());

  return {
    size: state.size - (state.terms ? 1 : 0),
    async counts(terms) {
      const rows = await termRows(db, repository, terms).select(["term", "count"]).execute();
      const counts = rows.map(({ term, count }) => [term, count - (own.has(term) ? 1 : 0)] as const);
      return new Map(counts.filter(([, count]) => count > 0));
    },
    postings: (terms) => readPostings(db, repository, terms),
    async issues(numbers) {
      const rows = await db
        .selectFrom(sql<{ wanted: number }>`unnest(${numbers}::integer[])`.as<"list">(sql`list(wanted)`))
        .crossJoinLateral(
          issuesOf(db, repository).select(ISSUE).where("number", "=", sql<number>`wanted`).limit(1).as("issue"),
        )
        .select(ISSUE)
        .execute();
      return rows.map(pastIssueOfRow);
    },
    async bestScores(most) {
      const latest = issuesOf(db, repository).select("best_score").where("number", "<", number);
      const rows = await latest.where("best_score", "is not", null).orderBy("number", "desc").limit(most).execute();
      return rows.flatMap(({ best_score }) => best_score ?? []);
    },
  };
}

export async function readPostings(db: Database, repository: number, terms: Term[]): Promise<Map<Term, Postings>> {
  const rows = await termRows(db, repository, terms).select(["term", "count", "postings"]).execute();
  return new Map(rows.map((row) => [row.term, unpackPostings(row)]));
}

/** The latest issues whose error lines have any of these words. Undefined until the first pass has ended. */
export async function errorsWith(db: Database, repository: number, words: string[]): Promise<PastErrors[] | undefined> {
  if (!(await historyState(db, repository))?.complete) return undefined;
  return issuesOf(db, repository)
    .select(["number", "title", "url", "errors"])
    .where(({ or }) =>
      or(words.map((word) => sql<boolean>`strpos(lower(errors), ${withoutControls(word).toLowerCase()}) > 0`)),
    )
    .orderBy("number", "desc")
    .limit(MAX_WITH_ERRORS)
    .execute();
}

/** Those of the latest issues whose best match is not known yet. */
export async function unscored(db: Database, repository: number, latest: number): Promise<Query[]> {
  const rows = await db
    .selectFrom(issuesOf(db, repository).selectAll().orderBy("number", "desc").limit(latest).as("issue"))
    .select(["number", "created_at as createdAt", "terms"])
    .where("best_score", "is", null)
    .execute();
  return rows.map((row) => ({ ...row, terms: unpackTerms(row.terms) }));
}

/** Closed issues that have not been looked into, the latest first. */
export async function unended(db: Database, repository: number, most: number): Promise<PastIssue[]> {
  const closed = issuesOf(db, repository).select(ISSUE).where("ending", "=", sql.lit("unknown"));
  return (await closed.orderBy("number", "desc").limit(most).execute()).map(pastIssueOfRow);
}

/** One index look-up for each term. Left to choose, a planner without statistics reads the repository's whole table. */
function termRows(db: Database, repository: number, terms: Term[]) {
  const row = db.selectFrom("history_terms").selectAll().where("repository_id", "=", repository);
  return db
    .selectFrom(sql<{ wanted: number }>`unnest(${terms}::integer[])`.as<"list">(sql`list(wanted)`))
    .crossJoinLateral(row.where("term", "=", sql<number>`wanted`).limit(1).as("found"));
}

function pastIssueOfRow(row: Pick<Selectable<HistoryTables["history_issues"]>, (typeof ISSUE)[number]>): PastIssue {
  const { number, title, url, created_at: createdAt, closed_at: closedAt, ending, fixed_by } = row;
  const outcome: Ending = ending === "fixed" ? { state: ending, by: fixed_by ?? url } : { state: ending };
  return { number, title, url, author: row.author ?? undefined, createdAt, closedAt, outcome };
}
