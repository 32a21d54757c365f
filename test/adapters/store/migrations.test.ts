import { join } from "node:path";
import { sql } from "kysely";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { beginHistory, indexIssues } from "../../../src/adapters/store/history/write.js";
import { authors } from "../../../src/adapters/store/migrations/authors.js";
import { rememberRepository } from "../../../src/adapters/store/repositories.js";
import { folderWith } from "../../support/cli.js";

test("secrets that the index already holds are taken out", async () => {
  // The embedded database starts a thread from a built file.
  const { openStore } = await import("../../../dist/adapters/store/store.js");
  const { db, close } = await openStore({ dataDir: join(folderWith({}), "data") }, pino({ level: "silent" }));
  onTestFinished(close);
  await rememberRepository(db, { installation: 1, repository: { id: 1, owner: "acme", repo: "widget" } });
  await beginHistory(db, 1);
  const issue = { number: 1, title: "auth_pass Tr0ub4dor fails", url: "", createdAt: 1, closedAt: null };
  const errors = [{ text: "pull --creds ci:Tr0ub4dor failed" }];
  await indexIssues(db, 1, [
    { issue: { ...issue, outcome: { state: "open" } }, revision: "", terms: new Map(), errors },
  ]);

  await sql`alter table history_issues drop column author`.execute(db);
  await authors.up(db);
  expect(await db.selectFrom("history_issues").select(["title", "errors"]).execute()).toEqual([
    { title: "auth_pass [redacted] fails", errors: "pull --creds [redacted] failed" },
  ]);
});
