import type { Db } from "pg-boss";
import type { Backend } from "../backend.js";
import { Damage } from "./faults.js";

const SCANS = ["seqscan", "indexscan", "bitmapscan"] as const;

/** Reads every table and index, and rejects if one is damaged. PostgreSQL verifies each page's checksum as it reads. */
export async function inspect({ executor }: Backend): Promise<void> {
  // Rolled back, so that the database keeps neither the extension nor the settings.
  await executor.executeSql(`
    begin;
    create extension amcheck;
    select bt_index_check(indexrelid) from pg_index
    join pg_class on pg_class.oid = indexrelid join pg_am on pg_am.oid = relam
    where amname = 'btree' and relkind = 'i' and indisvalid`);

  // A table that has lost its end just looks shorter, but its index still lists what is gone.
  const { rows: tables } = await executor.executeSql(
    "select oid::regclass::text as name from pg_class where relkind in ('r', 't')",
  );
  const names: string[] = tables.map(({ name }) => name);
  const inTables = await countRows(executor, names, "seqscan");
  const inIndexes = await countRows(executor, names, "indexscan");
  await executor.executeSql("rollback");
  const short = names.find((_, index) => inTables[index] !== inIndexes[index]);
  if (short) throw new Damage(`the database is damaged: ${short} doesn't have the rows that its index lists`);
}

async function countRows(executor: Db, tables: string[], by: (typeof SCANS)[number]): Promise<number[]> {
  const settings = SCANS.map((scan) => `set local enable_${scan} = ${scan === by}`);
  const counts = tables.map((table) => `select count(*) from ${table}`);
  const { rows } = await executor.executeSql([...settings, ...counts].join(";"));
  return rows.map(({ count }) => count);
}
