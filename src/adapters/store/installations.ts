import { sql } from "kysely";
import type { Database, Store } from "./store.js";

export async function rememberInstallation(db: Database, id: number, installedAt?: Date): Promise<void> {
  await db
    .insertInto("installations")
    .values({ id, installed_at: installedAt ?? null })
    .onConflict((conflict) =>
      installedAt ? conflict.column("id").doUpdateSet({ installed_at: installedAt }) : conflict.doNothing(),
    )
    .execute();
}

/** The one place that deletes an installation's data: every table cascades from this row. */
export async function forgetInstallation({ db, queue }: Store, id: number): Promise<void> {
  await queue.drop({ installation: id });
  await db.deleteFrom("installations").where("id", "=", id).execute();
}

export async function knownInstallations(db: Database): Promise<number[]> {
  const rows = await db.selectFrom("installations").select("id").execute();
  return rows.map(({ id }) => id);
}

export async function markListed(db: Database, id: number, at: Date): Promise<void> {
  await db.updateTable("installations").set({ listed_at: at }).where("id", "=", id).execute();
}

export async function pauseInstallation(db: Database, id: number, until: Date): Promise<void> {
  await db
    .insertInto("installations")
    .values({ id, paused_until: until })
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet({ paused_until: sql`greatest(installations.paused_until, ${until})` }),
    )
    .execute();
}

export async function pausedInstallations(db: Database): Promise<number[]> {
  const rows = await db.selectFrom("installations").select("id").where("paused_until", ">", new Date()).execute();
  return rows.map(({ id }) => id);
}
