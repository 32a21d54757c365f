import { sql } from "kysely";
import type { Database } from "../store.js";

/** PGlite has no autovacuum and no checkpointer, and grows without bound unless somebody does their work. */
export async function reclaimSpace(db: Database): Promise<void> {
  await sql`select pg_stat_force_next_flush()`.execute(db);
  const { rows } = await sql<{ schemaname: string; relname: string }>`
    select schemaname, relname from pg_stat_all_tables
    where schemaname <> 'pg_toast' and greatest(n_dead_tup, n_mod_since_analyze) > 50 + n_live_tup / 5`.execute(db);
  // A table at a time, so that a webhook waits for one at most.
  for (const { schemaname, relname } of rows) await sql`vacuum (analyze) ${sql.id(schemaname, relname)}`.execute(db);
  await sql`checkpoint`.execute(db);
}

/** Objects with lower numbers are PostgreSQL's own. */
const FIRST_USER_OID = 16_384;

/** The size of the file of each of our tables and indexes, by its path. Only a vacuum makes one smaller. */
export async function fileSizes(db: Database): Promise<Map<string, number>> {
  const { rows } = await sql<{ path: string; bytes: number }>`
    select pg_relation_filepath(oid) as path, pg_relation_size(oid) as bytes from pg_class
    where oid >= ${FIRST_USER_OID} and relfilenode <> 0`.execute(db);
  return new Map(rows.map(({ path, bytes }) => [path, bytes]));
}
