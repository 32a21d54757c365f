import { sql } from "kysely";
import type { Database } from "./store.js";

/** What sweeps have found out about a repository's issues. */
export function sweptIssues(db: Database, repository: number) {
  return {
    async recall(numbers: number[]) {
      await db
        .deleteFrom("swept_issues")
        .where("repository_id", "=", repository)
        .where(sql<boolean>`number not in (select unnest(${numbers}::integer[]))`)
        .execute();
      const rows = await db.selectFrom("swept_issues").selectAll().where("repository_id", "=", repository).execute();
      return new Map(
        rows.map(({ number, revision, due_after }) => [
          number,
          { revision, dueAfter: due_after ?? Number.POSITIVE_INFINITY },
        ]),
      );
    },

    async remember(number: number, { revision, dueAfter }: { revision: string; dueAfter: number }): Promise<void> {
      const values = { revision, due_after: Number.isFinite(dueAfter) ? Math.floor(dueAfter) : null };
      await db
        .insertInto("swept_issues")
        .values({ repository_id: repository, number, ...values })
        .onConflict((conflict) => conflict.columns(["repository_id", "number"]).doUpdateSet(values))
        .execute();
    },
  };
}
