import { existsSync } from "node:fs";
import { readdir, readFile, rm, stat, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { PGlite } from "@electric-sql/pglite";
import { expect, it } from "vitest";
import { until } from "../support/wait.js";
import { appOn, expectAnsweredOnce, openIssues } from "./faults.js";

it.concurrent("survives a kill during its first start, and then keeps a second process out", {
  timeout: 120_000,
}, async (test) => {
  const { app } = await appOn("embedded", test);
  const first = await app.spawn();
  await until("the database is half made", () => existsSync(join(app.env.DATA_DIR, "database.new", "PG_VERSION")));
  await first.stop("SIGKILL");

  await app.start();
  const second = await app.spawn();
  expect(await second.exited).toBe(1);
  expect(second.output()).toMatch(/^dejabug: .*data is in use by another dejabug process/);

  const issues = await openIssues(app, 2);
  await app.settled();
  await expectAnsweredOnce(issues);
  expect((await readdir(app.env.DATA_DIR)).filter((name) => name.includes("broken"))).toEqual([]);
});

it.concurrent("refuses a newer schema, and moves aside only a folder that won't open", {
  timeout: 120_000,
}, async (test) => {
  const { app } = await appOn("embedded", test);
  const folder = join(app.env.DATA_DIR, "database");
  const service = await app.start();
  const answered = await openIssues(app, 2);
  await app.settled();
  await service.stop();

  const database = await PGlite.create(folder);
  await database.exec("insert into kysely_migration values ('999-from-the-future', '2099-01-01T00:00:00.000Z')");
  await database.close();
  const older = await app.spawn();
  expect(await older.exited).toBe(1);
  expect(older.output()).toContain("schema is newer than this release");
  expect((await readdir(app.env.DATA_DIR)).filter((name) => name !== "clones")).toEqual(["database"]);

  await writeFile(join(folder, "global", "pg_control"), "damaged");
  const missed = await openIssues(app, 2);
  await app.start();
  await app.settled();
  await expectAnsweredOnce([...answered, ...missed]);
  const [aside] = (await readdir(app.env.DATA_DIR)).filter((name) => name.startsWith("database.broken-"));
  expect(await readFile(join(app.env.DATA_DIR, aside, "global", "pg_control"), "utf8")).toBe("damaged");
});

it.concurrent("leaves the database alone when the disk fills up, and says so", { timeout: 180_000 }, async (test) => {
  const { app } = await appOn("embedded", test);
  const preload = fileURLToPath(new URL("../support/full-disk.cjs", import.meta.url));
  const env = { NODE_OPTIONS: `--require "${preload}"`, DISK_IS_FULL: join(app.folder, "full") };
  const running = await app.start(env);
  await app.settled();

  // The next checkpoint fails, if nothing does before it.
  await writeFile(env.DISK_IS_FULL, "");
  const issues = await openIssues(app, 2);
  expect(await running.exited).toBe(1);
  expect(running.output()).toMatch(/^dejabug: the database in DATA_DIR stopped: .*No space left on device$/m);

  const starting = await app.spawn(env);
  expect(await starting.exited).toBe(1);
  expect(starting.output()).toMatch(/^dejabug: can't use .* as DATA_DIR: its disk is full/);

  await rm(env.DISK_IS_FULL);
  const mended = await app.start(env);
  await app.settled();
  await expectAnsweredOnce(issues);
  expect(mended.output()).not.toMatch(/creating the database|moved it aside/);
});

it.concurrent("rebuilds a database that is cut short while it runs, and isn't ready meanwhile", {
  timeout: 180_000,
}, async (test) => {
  const { app } = await appOn("embedded", test);
  const folder = join(app.env.DATA_DIR, "database");
  await (await app.start()).stop();
  const database = await PGlite.create(folder);
  const { rows } = await database.query<{ path: string }>("select pg_relation_filepath('history_issues') as path");
  await database.close();

  const service = await app.start();
  const answered = await openIssues(app, 2);
  await app.settled();
  await until("the issues are indexed", async () => (await stat(join(folder, rows[0].path))).size > 0);
  // The service looks at the sizes every 3 s.
  await sleep(5000);
  await truncate(join(folder, rows[0].path));
  await until("it is set aside", () => service.output().includes("was cut short"));
  expect((await service.get("/readyz").catch(() => undefined))?.status).not.toBe(200);
  const missed = await openIssues(app, 2);

  await service.ready();
  await app.settled();
  await expectAnsweredOnce([...answered, ...missed]);
  expect((await readdir(app.env.DATA_DIR)).filter((name) => name.includes("broken"))).toHaveLength(1);
});
