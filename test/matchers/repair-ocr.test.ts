import fc from "fast-check";
import { expect, test } from "vitest";
import { entrySchema } from "../../src/knowledge/entry.js";
import { repairOcr } from "../../src/matchers/repair-ocr.js";

function shelvesWith(conditions) {
  const entry = entrySchema.parse({ title: "t", kind: "bug", cause: "c", fix: "f", ...conditions });
  return [{ packs: [], entries: [{ ...entry, id: "e", pack: null }] }];
}

const against = (log: string, read: string) => repairOcr(read, shelvesWith({ likely: [{ log }] }));

test.each([
  ["cannot boot with OS image", "VM cannot boot with 0S image.", "VM cannot boot with OS image."],
  ["read: i/o timeout", "read; 1/0 timeout", "read: i/o timeout"],
  ["TASK [etcd : Configure]", "TASK (etcd : Configure) ***", "TASK [etcd : Configure] ***"],
  ["lookup <*>: no such host", "1ookup db-1: no such h0st", "lookup db-1: no such host"],
  ["failed to pull image", "fai1led to\npul1 image", "failed to\npull image"],
  ["instance is full", "all 1nstance is ful1 later", "all instance is full later"],
  ["no reset_nodes given", "no reset nodes gi\nven", "no reset_nodes given"],
  [
    '"code":429 from nodeclaim.lifecycle',
    '"code" :429 from nodeclaim. lifecycle',
    '"code":429 from nodeclaim.lifecycle',
  ],
  ["exit status 10", "exit status l@, exit status 1O", "exit status 10, exit status 10"],
])("repairs %s", (log, read, repaired) => {
  expect(against(log, read)).toBe(repaired);
});

test.each([
  ["another letter", "operation error STS", "operati0n error SQS"],
  ["another digit", "status code: 403", "status c0de: 408"],
  ["a longer number", "limit of 10 reached", "limit of 100 reached"],
  ["a negation", "node is registered", "n0de is unregistered"],
  ["too many misreadings", "disk lost", "d15k 1ost"],
  ["the spaces in a sentence", "ENABLE_RESTRICTION", "Enable restriction"],
  ["the space between two words", "nodepool is full", "node pool is full"],
  ["a short text", "oops", "0ops"],
])("leaves %s", (_, log, read) => {
  expect(against(log, read)).toBe(read);
});

test("repairs what rules an entry out, a pattern's text and a sequence's", () => {
  const layers = shelvesWith({
    likely: [{ sequence: { key: "k", from: "launched", to: "deleted" } }, { regex: String.raw`volume \d+` }],
    unless: [{ all: [{ not: { log: "not found" } }] }],
  });
  expect(repairOcr("1aunched de1eted v0lume 3 n0t found", layers)).toBe("launched deleted volume 3 not found");
});

test("repairs a phrase wherever it stands, and nothing around it", () => {
  const log = "failed to list 10 pools";
  const noise = fc.string({ unit: fc.constantFrom(..."l1i0oOs5 \n.é😀İ") });
  const property = fc.property(noise, noise, (before, after) => {
    const repaired = against(log, `${before}failed to 1ist\n1O poo1s${after}`);
    return repaired === `${before}failed to list\n10 pools${after}` && against(log, repaired) === repaired;
  });
  fc.assert(property, { seed: 1 });
});
