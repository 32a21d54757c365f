import {
  chmodSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { pino } from "pino";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
// The embedded database starts a thread from a built file.
import { inspect } from "../../../dist/adapters/store/embedded/inspect.js";
import { openPglite } from "../../../dist/adapters/store/embedded/pglite.js";
import { openStore } from "../../../dist/adapters/store/store.js";
import { keepMemorySmall } from "../../../dist/service/memory.js";

const PAGE = 8192;
const JOBS = 1000;
const NOBODY = 65_534;
const log = pino({ level: "silent" });
const root = mkdtempSync(join(tmpdir(), "dejabug-"));
const healthy = join(root, "healthy");
let files: { table: string; index: string };

beforeAll(async () => {
  keepMemorySmall();
  const { db, queue, close } = await openStore({ dataDir: healthy }, log);
  const job = { kind: "issue", lane: "issues", failures: 0 };
  await queue.add(Array.from({ length: JOBS }, (_, number) => ({ ...job, target: { installation: 1, number } })));
  const paths = sql<typeof files>`
    select pg_relation_filepath(indrelid) as table, pg_relation_filepath(indexrelid) as index
    from pg_index where indrelid = 'pgboss.job_common'::regclass and indisprimary`;
  [files] = (await paths.execute(db)).rows;
  await close();
}, 120_000);
afterAll(() => rmSync(root, { recursive: true }));

function copy() {
  const dataDir = mkdtempSync(join(root, "copy-"));
  cpSync(healthy, dataDir, { recursive: true });
  return { dataDir, table: join(dataDir, "database", files.table), index: join(dataDir, "database", files.index) };
}

function flipBit(path: string): void {
  const bytes = readFileSync(path);
  bytes[4 * PAGE - 100] ^= 1;
  writeFileSync(path, bytes);
}

const setAside = (dataDir: string) => readdirSync(dataDir).filter((name) => name.startsWith("database.broken-"));

test.each([
  ["a table that is cut short", ({ table }) => truncateSync(table, 10 * PAGE)],
  ["an index that is cut short", ({ index }) => truncateSync(index, 2 * PAGE)],
  ["a bad page", ({ table }) => flipBit(table)],
])("the inspection finds %s", async (_, damage) => {
  const { dataDir, ...paths } = copy();
  damage(paths);
  await expect(inspect(await openPglite(join(dataDir, "database")))).rejects.toThrow("the database is damaged");
});

test("a database that opens, but is damaged, is replaced at the start", { timeout: 120_000 }, async () => {
  const { dataDir, table } = copy();
  truncateSync(table);
  const { queue, close } = await openStore({ dataDir }, log);
  onTestFinished(close);
  expect(setAside(dataDir)).toHaveLength(1);
  expect(await queue.backlog()).toEqual([]);
});

test("a bad page that is read later ends the database's use, and closing sets it aside", async () => {
  const { dataDir, table } = copy();
  const { db, queue, close } = await openStore({ dataDir }, log);
  // More than PostgreSQL keeps in memory, so that the table has to be read again.
  await sql`create table filler (text text storage plain) with (fillfactor = 10)`.execute(db);
  await sql`insert into filler select repeat('x', 1000) from generate_series(1, 10000)`.execute(db);
  flipBit(table);
  await expect(sql`select count(data) from pgboss.job`.execute(db)).rejects.toThrow(/damaged: invalid page/);
  await expect(queue.check()).rejects.toThrow(/damaged/);
  await close();
  expect(readdirSync(dataDir)).toEqual([expect.stringContaining("database.broken-")]);
});

test("a database that is another user's is left alone", async () => {
  const { dataDir, table } = copy();
  for (const folder of [root, dataDir]) chmodSync(folder, 0o777);
  const isRoot = process.geteuid() === 0;
  if (isRoot) process.seteuid(NOBODY);
  else chmodSync(table, 0o400);
  const opening = openStore({ dataDir }, log).finally(() => (isRoot ? process.seteuid(0) : chmodSync(table, 0o600)));
  await expect(opening).rejects.toThrow(/this user may not read and write all of it.*EACCES/);

  const { queue, close } = await openStore({ dataDir }, log);
  onTestFinished(close);
  expect(await queue.backlog()).toMatchObject([{ jobs: JOBS }]);
  expect(setAside(dataDir)).toEqual([]);
});

test("statements keep working after an error, and when there are more than stay prepared", async () => {
  const { db, close } = await openStore(copy(), log);
  onTestFinished(close);
  const divided = (by: number, into = 6) => sql`select ${sql.lit(into)} / ${by}::integer as n`.execute(db);
  await expect(divided(0)).rejects.toThrow("division by zero");
  await expect(sql`selekt`.execute(db)).rejects.toThrow("syntax error");
  for (let into = 0; into < 250; into++) expect((await divided(1, into)).rows).toEqual([{ n: into }]);
  expect((await divided(2)).rows).toEqual([{ n: 3 }]);
  expect((await sql`select from pg_prepared_statements`.execute(db)).rows.length).toBeLessThan(110);
});
