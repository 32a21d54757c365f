import type { Migration } from "kysely";

export const postedComments: Migration = {
  async up(db) {
    await db.schema
      .createTable("posted_comments")
      .addColumn("repository_id", "bigint", (column) =>
        column.notNull().references("repositories.id").onDelete("cascade"),
      )
      .addColumn("number", "integer", (column) => column.notNull())
      .addColumn("kind", "text", (column) => column.notNull())
      .addColumn("at", "bigint", (column) => column.notNull())
      .addPrimaryKeyConstraint("posted_comments_key", ["repository_id", "number", "kind"])
      .execute();
  },
};
