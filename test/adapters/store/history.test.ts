import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bundledKnowledge } from "../../../src/adapters/files/knowledge.js";
import { completeHistory } from "../../../src/adapters/store/history/complete.js";
import { packPostings } from "../../../src/adapters/store/history/packing.js";
import { errorsWith, historyFor } from "../../../src/adapters/store/history/read.js";
import {
  beginHistory,
  forgetIssue,
  indexIssues,
  markSeen,
  unindexIssue,
  unseen,
} from "../../../src/adapters/store/history/write.js";
import { blocks } from "../../../src/adapters/store/migrations/blocks.js";
import { forgetRepository, rememberRepository } from "../../../src/adapters/store/repositories.js";
import { MemoryHistory } from "../../../src/history/memory.js";
import { addIssue } from "../../../src/history/postings.js";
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

  async function repositoryWith(texts, isComplete = true) {
    const target = { installation: 1, repository: { id: ++ids, owner: "acme", repo: `repo-${ids}` } };
    await rememberRepository(db, target);
    await beginHistory(db, ids);
    expect(await historyFor(db, ids, 1)).toBeUndefined();
    await Promise.all(texts.map((text, index) => indexIssues(db, ids, [indexed(index + 1, text)])));
    if (isComplete) await completeHistory(db, ids);
    return { id: ids, target };
  }

  async function scores(history, number: number, text) {
    const { issue, terms } = indexed(number, text);
    return (await rank({ ...issue, terms }, history)).map(({ issue, score }) => [issue.number, score.toFixed(3)]);
  }

  /** The bytes of its postings, and the rows that hold them. */
  async function stored(id: number) {
    const read = (table) => db.selectFrom(table).select("postings").where("repository_id", "=", id).execute();
    const rows = [...(await read("history_terms")), ...(await read("history_blocks"))];
    return { rows: rows.length, bytes: rows.reduce((sum, { postings }) => sum + postings.length, 0) };
  }
  const NOTHING = { rows: 0, bytes: 0 };

  test("has the postings that a backtest has, after its first pass and after any changes", async () => {
    // Few blocks and few terms, so that terms share blocks, outgrow them, and leave again.
    const term = fc.tuple(fc.constantFrom(-32768, -1, 0, 32767), fc.nat(5)).map(([block, low]) => (block << 16) + low);
    const terms = fc.array(fc.tuple(term, fc.integer({ min: 1, max: 5 })), { maxLength: 8 }).map((all) => new Map(all));
    const changes = fc.array(fc.tuple(fc.integer({ min: 1, max: 25 }), fc.option(terms)), {
      maxLength: 40,
      size: "max",
    });
    const listed = (index) =>
      new Map(
        [...index].map(([key, { count, numbers, weights }]) => [
          key,
          [count, new Set(numbers.map((n, at) => `${n} ${weights[at]}`))],
        ]),
      );

    const property = fc.asyncProperty(changes, changes, async (first, later) => {
      const { id } = await repositoryWith([], false);
      const issues = new Map();
      const any = indexed(0, QUOTA.first);
      for (const [at, [number, terms]] of [...first, ...later].entries()) {
        if (at === first.length) await completeHistory(db, id);
        issues.set(number, terms);
        await (terms
          ? indexIssues(db, id, [{ ...any, issue: { ...any.issue, number }, terms }])
          : unindexIssue(db, id, number));
      }
      await completeHistory(db, id);

      const expected = new Map();
      for (const [number, terms] of issues) if (terms) addIssue(expected, number, terms);
      const asked = [...new Set([...first, ...later].flatMap(([, terms]) => [...(terms?.keys() ?? [])]))];
      const history = await historyFor(db, id, 99);
      expect(listed(await history.postings(asked))).toEqual(listed(expected));
      expect(await history.counts(asked)).toEqual(new Map([...expected].map(([key, { count }]) => [key, count])));
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });

  test("a first pass doesn't end on the postings of an issue that was deleted meanwhile", async () => {
    const { id } = await repositoryWith([LEDGER.first, QUOTA.first], false);
    let steps = 0;
    let deleting: Promise<void>;
    function throwIfAborted() {
      // Asked before each step: this one writes the postings, which have been read by now.
      if (++steps === 3) deleting = forgetIssue(db, id, 1);
    }
    await completeHistory(db, id, { throwIfAborted });
    await deleting;
    expect(await completeHistory(db, id)).toBe(true);
    expect(await stored(id)).toEqual(await stored((await repositoryWith([QUOTA.first])).id));
  });

  test("an index that had a row for each term ranks the same once it is migrated, and can be edited", async () => {
    const texts = [LEDGER.first, QUOTA.first, LEDGER.third];
    const { id } = await repositoryWith(texts);
    const expected = await scores(await historyFor(db, id, 4), 4, LEDGER.second);
    const index = new Map();
    for (const [at, text] of texts.entries()) addIssue(index, at + 1, indexed(at + 1, text).terms);
    await db.deleteFrom("history_terms").execute();
    await db.schema.dropTable("history_blocks").execute();
    const rows = [...index].map(([term, list]) => ({
      repository_id: id,
      term,
      count: list.count,
      postings: packPostings(list),
    }));
    await db.insertInto("history_terms").values(rows).execute();

    await blocks.up(db);
    expect((await db.selectFrom("history_terms").select("count").execute()).map(({ count }) => count)).not.toContain(1);
    expect(await scores(await historyFor(db, id, 4), 4, LEDGER.second)).toEqual(expected);
    for (const number of [1, 2, 3]) await forgetIssue(db, id, number);
    expect(await stored(id)).toEqual(NOTHING);
  });

  test("ranks as a backtest does, whether or not the asking issue is in it", async () => {
    const texts = [LEDGER.first, QUOTA.first, LEDGER.third];
    const memory = new MemoryHistory();
    texts.map((text, index) => indexed(index + 1, text)).forEach(({ issue, terms }) => void memory.add(issue, terms));
    const expected = await scores(memory, 4, LEDGER.second);
    expect(expected[0][0]).toBe(1);
    for (const kept of [texts, [...texts, LEDGER.second]]) {
      const { id } = await repositoryWith(kept);
      expect(await scores(await historyFor(db, id, 4), 4, LEDGER.second)).toEqual(expected);
    }
  });

  test("an edit leaves nothing of the old text", async () => {
    const [edited, fresh] = [await repositoryWith([LEDGER.first]), await repositoryWith([QUOTA.first])];
    expect(await errorsWith(db, edited.id, ["SUCCESSOR", "%"])).toHaveLength(1);
    await indexIssues(db, edited.id, [indexed(1, QUOTA.first)]);
    expect(await stored(edited.id)).toEqual(await stored(fresh.id));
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
    expect([await stored(id), (await historyFor(db, id, 9)).size]).toEqual([NOTHING, 0]);
  });

  test("a later pass finds the issues that GitHub no longer lists", async () => {
    const { id } = await repositoryWith([LEDGER.first, QUOTA.first]);
    await markSeen(db, id, [2], 1);
    expect(await unseen(db, id, 1)).toEqual([1]);
  });

  test("it goes with its repository", async () => {
    const { id, target } = await repositoryWith([LEDGER.first]);
    await forgetRepository(store, target);
    expect([await stored(id), await errorsWith(db, id, ["ledger"])]).toEqual([NOTHING, undefined]);
  });
});
