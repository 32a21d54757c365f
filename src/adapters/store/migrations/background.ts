import type { Migration } from "kysely";

export const background: Migration = {
  async up(db) {
    await db.schema
      .alterTable("repositories")
      .addColumn("quiet_etag", "text")
      .addColumn("sweep_due_at", "timestamptz")
      .addColumn("held_back", "boolean", (column) => column.notNull().defaultTo(false))
      .execute();

    await db.schema
      .createTable("swept_issues")
      .addColumn("repository_id", "bigint", (column) =>
        column.notNull().references("repositories.id").onDelete("cascade"),
      )
      .addColumn("number", "integer", (column) => column.notNull())
      .addColumn("revision", "text", (column) => column.notNull())
      .addColumn("due_after", "bigint")
      .addPrimaryKeyConstraint("swept_issues_key", ["repository_id", "number"])
      .execute();
  },
};
