import { describe, expect, test } from "vitest";
import { bundledKnowledge } from "../../src/adapters/files/knowledge.js";
import { DAY } from "../../src/common/time.js";
import { worthListing } from "../../src/history/listing.js";
import { MemoryHistory } from "../../src/history/memory.js";
import { addIssue, removeIssue } from "../../src/history/postings.js";
import { rank, similarIssues } from "../../src/history/related.js";
import { termsOf } from "../../src/history/terms.js";
import { fenced } from "../support/knowledge.js";
import { LEDGER, QUOTA } from "./fixtures.js";

const termsIn = (text) => termsOf({ body: "", ...text }, bundledKnowledge()).terms;

/** Issue n is opened on day n. */
async function ask(report, earlier, { number = 500, scores = [] } = {}) {
  const history = new MemoryHistory();
  earlier.forEach((text, index) => {
    const { number = index + 1, closedAt = null } = text;
    const issue = { number, title: text.title, url: "", createdAt: number * DAY, closedAt, outcome: { state: "open" } };
    history.add(issue, termsIn(text), scores[index]);
  });
  const query = { number, title: report.title, createdAt: number * DAY, terms: termsIn(report) };
  const matches = await rank(query, history);
  return {
    order: matches.map(({ issue }) => issue.number),
    listed: worthListing({ title: query.title, text: "" }, await similarIssues(query, history)),
  };
}

const others = (count) => Array.from({ length: count }, (_, index) => ({ title: `topic${index}x subject${index}y` }));

describe("ranking", () => {
  test("a report of the same fault is a strong match, and another fault is not listed", async () => {
    const { listed } = await ask(LEDGER.second, [QUOTA.first, LEDGER.first]);
    expect(listed).toMatchObject([{ number: 2, strong: true }]);
  });

  test("an error line matches across its variable parts and log formats", async () => {
    const { order } = await ask(LEDGER.third, [{ title: "Disk usage chart keeps flickering" }, LEDGER.first]);
    expect(order[0]).toBe(2);
  });

  test("only older issues count", async () => {
    const copies = [4, 5, 6].map((number) => ({ ...QUOTA.first, number }));
    expect((await ask(QUOTA.first, copies, { number: 5 })).order).toEqual([4]);
  });

  test("what was open at the time comes first, and then the more recent", async () => {
    const copies = [{ number: 100 }, { number: 200, closedAt: 600 * DAY }, { number: 300, closedAt: 400 * DAY }];
    const { order } = await ask(
      QUOTA.second,
      copies.map((each) => ({ ...QUOTA.first, ...each })),
    );
    expect(order).toEqual([200, 100, 300]);
  });

  test("a word in the title weighs more than one in the body, and a rare one more than a common one", async () => {
    const placed = [
      { title: "Sidecar crashes", body: "gateway" },
      { title: "Gateway crashes", body: "sidecar" },
    ];
    expect((await ask({ title: "sidecar" }, placed)).order).toEqual([1, 2]);
    const worded = ["sidecar", "gateway", "gateway", "gateway"].map((title) => ({ title }));
    expect((await ask({ title: "sidecar gateway" }, worded)).order[0]).toBe(1);
  });

  test("a template's own text makes nothing alike", async () => {
    const form = (text) =>
      `<!-- Please fill in every field -->\n### Observed behaviour\n\n${text}\n\n**Environment details**:\n- Operating system:\n- [x] Searched existing tickets`;
    expect(
      (await ask({ title: "Dark theme", body: form("Please.") }, [{ title: "Slow start", body: form("Minutes.") }]))
        .order,
    ).toEqual([]);
  });

  test("secrets leave no term", () => {
    const withToken = (token) => termsIn({ title: "Login", body: fenced(`error: login refused, password: ${token}`) });
    expect(withToken("correcthorse")).toEqual(withToken("batterystaple"));
  });
});

describe("listing", () => {
  test("at most three", async () => {
    expect((await ask(QUOTA.second, [...others(20), ...Array(5).fill(QUOTA.first)])).listed).toHaveLength(3);
  });

  test("where all reports are alike, it takes more to be listed", async () => {
    const report = { title: "Snapshot upload is slow", body: "Nightly snapshot uploads take hours." };
    const earlier = [...others(40), QUOTA.first];
    expect((await ask(report, earlier, { scores: Array(40).fill(0.05) })).listed).toHaveLength(1);
    expect((await ask(report, earlier, { scores: Array(40).fill(0.6) })).listed).toEqual([]);
    expect((await ask(QUOTA.first, earlier, { scores: Array(40).fill(0.99) })).listed).toHaveLength(1);
  });

  test("the next in a routine series gets no links", async () => {
    const release = (version) => ({
      title: `Release ${version}`,
      body: "Write the changelog, sign the tag, announce.",
    });
    const { order, listed } = await ask(release("v1.2.0"), [...others(20), release("v1.0.0"), release("v1.1.0")]);
    expect(order).toHaveLength(2);
    expect(listed).toEqual([]);
  });
});

test("a common term lists only where it weighs most, and still counts every issue", () => {
  const index = new Map();
  for (let number = 1; number <= 1000; number++) addIssue(index, number, new Map([[7, number === 3 ? 9 : 1]]));
  removeIssue(index, 1, [7]);
  const { count, numbers } = index.get(7);
  expect([count, numbers.length, numbers[0], numbers.at(-1)]).toEqual([999, 300, 3, 1000]);
});
