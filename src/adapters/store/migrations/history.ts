import { type Migration, sql } from "kysely";

export const history: Migration = {
  async up(db) {
    await db.schema
      .createTable("histories")
      .addColumn("repository_id", "bigint", (column) =>
        column.primaryKey().references("repositories.id").onDelete("cascade"),
      )
      .addColumn("size", "integer", (column) => column.notNull().defaultTo(0))
      .addColumn("complete", "boolean", (column) => column.notNull().defaultTo(false))
      .addColumn("read_to", "bigint", (column) => column.notNull().defaultTo(0))
      .addColumn("pass", "integer", (column) => column.notNull().defaultTo(0))
      .addColumn("pass_began_at", "timestamptz", (column) => column.notNull().defaultTo(sql`now()`))
      .addColumn("removed", sql`integer[]`, (column) => column.notNull().defaultTo("{}"))
      .execute();

    const tableOf = (name: string) =>
      db.schema
        .createTable(name)
        .addColumn("repository_id", "bigint", (column) =>
          column.notNull().references("histories.repository_id").onDelete("cascade"),
        );

    await tableOf("history_issues")
      .addColumn("number", "integer", (column) => column.notNull())
      .addColumn("created_at", "bigint", (column) => column.notNull())
      .addColumn("closed_at", "bigint")
      .addColumn("pass", "integer", (column) => column.notNull())
      .addColumn("best_score", "double precision")
      .addColumn("revision", "text", (column) => column.notNull())
      .addColumn("ending", "text", (column) => column.notNull())
      .addColumn("fixed_by", "text")
      .addColumn("title", "text", (column) => column.notNull())
      .addColumn("url", "text", (column) => column.notNull())
      .addColumn("errors", "text", (column) => column.notNull())
      .addColumn("terms", "bytea", (column) => column.notNull())
      .addPrimaryKeyConstraint("history_issues_key", ["repository_id", "number"])
      .execute();

    await db.schema
      .createIndex("history_issues_unended")
      .on("history_issues")
      .columns(["repository_id", "number"])
      .where(sql.ref("ending"), "=", "unknown")
      .execute();
    await db.schema
      .createIndex("history_issues_pass")
      .on("history_issues")
      .columns(["pass", "repository_id"])
      .execute();

    await db.schema
      .createIndex("history_issues_scored")
      .on("history_issues")
      .columns(["repository_id", "number", "best_score"])
      .where("best_score", "is not", null)
      .execute();

    await tableOf("history_terms")
      .addColumn("term", "integer", (column) => column.notNull())
      .addColumn("count", "integer", (column) => column.notNull())
      .addColumn("postings", "bytea", (column) => column.notNull())
      .addPrimaryKeyConstraint("history_terms_key", ["repository_id", "term"])
      .execute();
  },
};
