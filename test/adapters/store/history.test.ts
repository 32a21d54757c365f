import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bundledKnowledge } from "../../../src/adapters/files/knowledge.js";
import { errorsWith, historyFor } from "../../../src/adapters/store/history/read.js";
import {
  beginHistory,
  forgetIssue,
  indexIssues,
  markHistory,
  markSeen,
  unseen,
} from "../../../src/adapters/store/history/write.js";
import { forgetRepository, rememberRepository } from "../../../src/adapters/store/repositories.js";
import { MemoryHistory } from "../../../src/history/memory.js";
import { rank } from "../../../src/history/related.js";
import { termsOf } from "../../../src/history/terms.js";
import { LEDGER, QUOTA } from "../../history/fixtures.js";
import { POSTGRES_BIN, startPostgres } from "../../support/postgres.js";

function indexed(number: number, text) {
  const issue = { number, title: text.title, url: "", createdAt: number, closedAt: null, outcome: { state: "open" } };
  return { issue, revision: text.title, ...termsOf(text, bundledKnowledge()) };
}

describe.each(["embedded", ...(POSTGRES_BIN ? ["PostgreSQL"] : [])])("the index, %s", (backend) => {
  let [folder, postgres, store, db, ids] = [undefined, undefined, undefined, undefined, 0];

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), "dejabug-"));
    postgres = backend === "PostgreSQL" ? await startPostgres() : undefined;
    // The embedded database starts a thread from a built file.
    const { openStore } = await import("../../../dist/adapters/store/store.js");
    store = await openStore({ dataDir: join(folder, "data"), databaseUrl: postgres?.url }, pino({ level: "silent" }));
    db = store.db;
  });
  afterAll(async () => {
    await store?.close();
    await postgres?.close();
    await rm(folder, { recursive: true, force: true });
  });

  async function repositoryWith(texts) {
    const target = { installation: 1, repository: { id: ++ids, owner: "acme", repo: `repo-${ids}` } };
    await rememberRepository(db, target);
    await beginHistory(db, ids);
    expect(await historyFor(db, ids, 1)).toBeUndefined();
    await Promise.all(texts.map((text, index) => indexIssues(db, ids, [indexed(index + 1, text)])));
    await markHistory(db, ids, { complete: true });
    return { id: ids, target };
  }

  async function scores(history, number: number, text) {
    const { issue, terms } = indexed(number, text);
    return (await rank({ ...issue, terms }, history)).map(({ issue, score }) => [issue.number, score.toFixed(3)]);
  }

  const termCount = async (id: number) =>
    (await db.selectFrom("history_terms").select("term").where("repository_id", "=", id).execute()).length;

  test("ranks as a backtest does, whether or not the asking issue is in it", async () => {
    const texts = [LEDGER.first, QUOTA.first, LEDGER.third];
    const memory = new MemoryHistory();
    texts.map((text, index) => indexed(index + 1, text)).forEach(({ issue, terms }) => void memory.add(issue, terms));
    const expected = await scores(memory, 4, LEDGER.second);
    expect(expected[0][0]).toBe(1);
    for (const stored of [texts, [...texts, LEDGER.second]]) {
      const { id } = await repositoryWith(stored);
      expect(await scores(await historyFor(db, id, 4), 4, LEDGER.second)).toEqual(expected);
    }
  });

  test("an edit leaves nothing of the old text", async () => {
    const [edited, fresh] = [await repositoryWith([LEDGER.first]), await repositoryWith([QUOTA.first])];
    expect(await errorsWith(db, edited.id, ["SUCCESSOR", "%"])).toHaveLength(1);
    await indexIssues(db, edited.id, [indexed(1, QUOTA.first)]);
    expect(await termCount(edited.id)).toBe(await termCount(fresh.id));
    expect(await errorsWith(db, edited.id, ["successor", "%"])).toEqual([]);
    expect((await historyFor(db, edited.id, 9)).size).toBe(1);
  });

  test("an error line may spell out a NUL or half a character", async () => {
    const body = String.raw`{"level":"error","msg":"failed to read the spool: \u0000 \ud800 is unexpected"}`;
    const { id } = await repositoryWith([{ title: "Unreadable", body }]);
    expect(await errorsWith(db, id, ["spool", "\0x"])).toHaveLength(1);
  });

  test("a deleted issue leaves for good", async () => {
    const { id } = await repositoryWith([LEDGER.first]);
    await forgetIssue(db, id, 1);
    await indexIssues(db, id, [indexed(1, LEDGER.first)]);
    expect([await termCount(id), (await historyFor(db, id, 9)).size]).toEqual([0, 0]);
  });

  test("a later pass finds the issues that GitHub no longer lists", async () => {
    const { id } = await repositoryWith([LEDGER.first, QUOTA.first]);
    await markSeen(db, id, [2], 1);
    expect(await unseen(db, id, 1)).toEqual([1]);
  });

  test("it goes with its repository", async () => {
    const { id, target } = await repositoryWith([LEDGER.first]);
    await forgetRepository(store, target);
    expect([await termCount(id), await errorsWith(db, id, ["ledger"])]).toEqual([0, undefined]);
  });
});
