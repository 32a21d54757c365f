import type { Migration } from "kysely";

export const sentComments: Migration = {
  async up(db) {
    await db.schema
      .createTable("sent_comments")
      .addColumn("issue", "text", (column) => column.primaryKey())
      .addColumn("installation_id", "bigint", (column) =>
        column.notNull().references("installations.id").onDelete("cascade"),
      )
      .addColumn("id", "bigint")
      .addColumn("until", "bigint", (column) => column.notNull())
      .execute();
  },
};
