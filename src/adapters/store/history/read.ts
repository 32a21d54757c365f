import { type Expression, type Selectable, sql } from "kysely";
import { jsonArrayFrom } from "kysely/helpers/postgres";
import { withoutControls } from "../../../common/controls.js";
import type { Query } from "../../../history/related.js";
import type { Ending, History, PastErrors, PastIssue } from "../../../history/types.js";
import type { Database } from "../store.js";
import { unpackTerms } from "./packing.js";
import { readCounts, readPostings } from "./postings.js";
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
      const stored = await readCounts(db, repository, terms);
      const counts = [...stored].map(([term, count]) => [term, count - (own.has(term) ? 1 : 0)] as const);
      return new Map(counts.filter(([, count]) => count > 0));
    },
    postings: (terms) => readPostings(db, repository, terms),
    async issues(numbers) {
      const rows = db
        .selectFrom(sql<{ wanted: number }>`unnest(${numbers}::integer[])`.as<"list">(sql`list(wanted)`))
        .crossJoinLateral(
          issuesOf(db, repository).select(ISSUE).where("number", "=", sql<number>`wanted`).limit(1).as("issue"),
        )
        .select(ISSUE);
      return (await inOneValue(db, rows)).map(pastIssueOfRow);
    },
    async bestScores(most) {
      const latest = issuesOf(db, repository).select("best_score").where("number", "<", number);
      const rows = latest.where("best_score", "is not", null).orderBy("number", "desc").limit(most);
      return (await inOneValue(db, rows)).flatMap(({ best_score }) => best_score ?? []);
    },
  };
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

/** As JSON, which a driver reads several times quicker than as many rows. */
async function inOneValue<Row>(db: Database, rows: Expression<Row>) {
  return (await db.selectNoFrom(jsonArrayFrom(rows).as("rows")).executeTakeFirstOrThrow()).rows;
}

function pastIssueOfRow(row: Pick<Selectable<HistoryTables["history_issues"]>, (typeof ISSUE)[number]>): PastIssue {
  const { number, title, url, created_at: createdAt, closed_at: closedAt, ending, fixed_by } = row;
  const outcome: Ending = ending === "fixed" ? { state: ending, by: fixed_by ?? url } : { state: ending };
  return { number, title, url, author: row.author ?? undefined, createdAt, closedAt, outcome };
}
