import type { Migration } from "kysely";

export const refreshes: Migration = {
  async up(db) {
    await db.schema
      .alterTable("repositories")
      .addColumn("refresh_revision", "text")
      .addColumn("refreshed_to", "integer")
      .execute();
    // These have answers from an earlier release.
    await db.updateTable("repositories").set({ refreshed_to: 0 }).execute();
  },
};
