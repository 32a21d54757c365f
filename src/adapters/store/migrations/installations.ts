import { type Migration, sql } from "kysely";

export const installations: Migration = {
  async up(db) {
    await db.schema
      .createTable("installations")
      .addColumn("id", "bigint", (column) => column.primaryKey())
      .addColumn("installed_at", "timestamptz")
      .addColumn("listed_at", "timestamptz")
      .addColumn("paused_until", "timestamptz")
      .addColumn("recent_writes", sql`double precision[]`, (column) => column.notNull().defaultTo("{}"))
      .execute();

    await db.schema
      .createTable("repositories")
      .addColumn("id", "bigint", (column) => column.primaryKey())
      .addColumn("installation_id", "bigint", (column) =>
        column.notNull().references("installations.id").onDelete("cascade"),
      )
      .addColumn("owner", "text", (column) => column.notNull())
      .addColumn("name", "text", (column) => column.notNull())
      .addColumn("added_at", "timestamptz")
      .addColumn("caught_up_to", "timestamptz")
      .addColumn("swept_at", "timestamptz")
      .addColumn("pushed_at", "timestamptz")
      .execute();

    await db.schema.createIndex("repositories_installation").on("repositories").column("installation_id").execute();
  },
};
