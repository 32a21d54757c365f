import { expect, test } from "vitest";
import { bundledKnowledge } from "../../src/adapters/files/knowledge.js";
import { DAY } from "../../src/common/time.js";
import { spikesIn } from "../../src/history/spikes.js";
import { termsOf } from "../../src/history/terms.js";
import { diagnoser, fenced } from "../support/knowledge.js";

const REPO = "acme/widget";
const LOCK = "error: the spool lock is held by a dead process";
const torn = (shard: number) => `error: compacting shard eu-${shard}: ledger segment ${shard} overlaps its successor`;
const diagnose = diagnoser({ "spool-lock": { likely: [{ log: "spool lock is held by a dead process" }] } }, REPO);

function spikes(reports: { by?: string; day: number; log?: string; on?: string; withdrawn?: string[] }[]) {
  const diagnosed = reports.map(({ by, day, log, on, withdrawn = [] }, index) => {
    const body = `${on ? `Widget version: ${on}` : ""}\n\n${fenced(log ?? torn(index))}`;
    return {
      issue: { number: index + 1, author: by, createdAt: day * DAY },
      diagnosis: diagnose(body),
      errors: termsOf({ title: "", body }, bundledKnowledge()).errors,
      withdrawn,
    };
  });
  return spikesIn(diagnosed, bundledKnowledge(), REPO).map((spike) => ({
    ...spike,
    issues: spike.issues.map(({ number }) => number),
  }));
}

const three = (more = {}) => ["a", "b", "c"].map((by, index) => ({ by, day: 7 * index, ...more }));

test("one error from three people within two weeks is a spike, whatever its variable parts", () => {
  expect(spikes(three())).toMatchObject([{ kind: "error", issues: [1, 2, 3], people: 3, seenAt: 14 * DAY }]);
});

test("two people, unknown authors, a longer time and anyone's error make none", () => {
  expect(spikes(three().with(2, { by: "a", day: 8 }))).toEqual([]);
  expect(spikes(three({ by: undefined }))).toEqual([]);
  expect(spikes(three().with(2, { by: "c", day: 15 }))).toEqual([]);
  expect(spikes(three({ log: "error: context deadline exceeded" }))).toEqual([]);
});

test("a likely cause is one spike, and its error is one where it was withdrawn", () => {
  expect(spikes(three({ log: LOCK }))).toMatchObject([{ kind: "cause", entry: "spool-lock" }]);
  expect(spikes(three({ log: LOCK, withdrawn: ["spool-lock"] }))).toMatchObject([{ kind: "error" }]);
});

test("two lines of one failure are one spike, and a later burst is another", () => {
  const log = `${torn(1)}\nerror: uploading snapshot s-1: tenant quota for archived blobs is exhausted`;
  const later = three({ log }).map((report) => ({ ...report, day: report.day + 60 }));
  expect(spikes([...three({ log }), ...later]).map(({ issues }) => issues.join())).toEqual(["1,2,3", "4,5,6"]);
});

test.each([
  [["1.4.0", "1.4.0", undefined], { version: "1.4.0", people: 2 }],
  [["1.4.0", "1.4.1", "1.4.1"], { version: "1.4", people: 3 }],
  [["1.4.0", "1.4.0", "1.3.0"], null],
  [["1.4.0", undefined, undefined], null],
])("the release that %j share", (versions, release) => {
  expect(spikes(three().map((report, index) => ({ ...report, on: versions[index] })))[0].release).toEqual(release);
});
