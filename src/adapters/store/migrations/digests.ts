import type { Migration } from "kysely";

export const digests: Migration = {
  async up(db) {
    await db.schema
      .alterTable("repositories")
      .addColumn("digest_due_at", "timestamptz")
      .addColumn("digest_counts", "text")
      .execute();
  },
};
