import { type Migration, sql } from "kysely";
import { redact } from "../../../common/redact.js";

const ROWS_AT_ONCE = 500;

interface Row {
  repository_id: number;
  number: number;
  title: string;
  errors: string;
}

/** Adds authors to the index, and takes out the secrets that an earlier redaction let through. */
export const authors: Migration = {
  async up(db) {
    await db.schema.alterTable("history_issues").addColumn("author", "text").execute();

    for (let after = [0, 0]; ; ) {
      const { rows } = await sql<Row>`
        select repository_id, number, title, errors from history_issues
        where (repository_id, number) > (${after[0]}::bigint, ${after[1]}::integer)
        order by repository_id, number limit ${ROWS_AT_ONCE}`.execute(db);
      for (const row of rows) {
        after = [row.repository_id, row.number];
        const [title, errors] = [redact(row.title), redact(row.errors)];
        if (title === row.title && errors === row.errors) continue;
        await sql`
          update history_issues set title = ${title}, errors = ${errors}
          where repository_id = ${row.repository_id} and number = ${row.number}`.execute(db);
      }
      if (rows.length < ROWS_AT_ONCE) break;
    }

    // Every issue is read again in the background, while the index goes on answering.
    await sql`update histories set read_to = 0`.execute(db);
  },
};
