import type { Migration } from "kysely";

export const clones: Migration = {
  async up(db) {
    await db.schema.alterTable("repositories").addColumn("any_push_at", "timestamptz").execute();
  },
};
