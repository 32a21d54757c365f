import { type Migration, sql } from "kysely";

/** Each repository takes 16 statements, so that none runs into a server's time limit. */
const TERMS_AT_ONCE = 2 ** 28;

/** Moves the terms that occur in one issue out of their rows, and into blocks. */
export const blocks: Migration = {
  async up(db) {
    await db.schema
      .createTable("history_blocks")
      .addColumn("repository_id", "bigint", (column) =>
        column.notNull().references("histories.repository_id").onDelete("cascade"),
      )
      .addColumn("block", "integer", (column) => column.notNull())
      .addColumn("postings", "bytea", (column) => column.notNull())
      .addPrimaryKeyConstraint("history_blocks_key", ["repository_id", "block"])
      .execute();

    const { rows } = await sql<{ repository_id: number }>`select repository_id from histories`.execute(db);
    for (const { repository_id: repository } of rows) {
      for (let from = -(2 ** 31); from < 2 ** 31; from += TERMS_AT_ONCE) {
        await sql`
          with moved as (
            delete from history_terms
            where repository_id = ${repository} and term between ${from} and ${from + TERMS_AT_ONCE - 1}
              and count = 1 and length(postings) = 6
            returning term, postings
          )
          insert into history_blocks (repository_id, block, postings)
          select ${repository}::bigint, term >> 16, string_agg(int4send(term) || postings, '') from moved group by 2
        `.execute(db);
      }
    }
  },
};
