import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bundledKnowledge } from "../../src/adapters/files/knowledge.js";
import { resolvedSchema } from "../../src/history/archive.js";
import { withOwnFiles } from "../../src/knowledge/knowledge.js";
import { runExamples } from "../../src/matchers/check/examples.js";
import { diagnose } from "../../src/matchers/diagnose.js";
import { reporterText } from "../../src/triage/thread/reporter-text.js";
import { entryText, idOf } from "../../src/workflows/learn/draft.js";
import { draftEntry } from "../../src/workflows/learn/facts.js";
import { proposalText } from "../../src/workflows/learn/reply.js";
import { LEDGER, QUOTA } from "../history/fixtures.js";
import { TestRepository } from "../support/git.js";
import { AZURE, fenced, KUBESPRAY } from "../support/knowledge.js";

const knowledge = bundledKnowledge();
const said = (body: string, login = "maintainer") => ({ user: { login }, body });

function learn(issue: object, past?: object[], more = {}) {
  const thread = resolvedSchema.parse({ repo: "acme/widget", number: 9, user: "reporter", ...LEDGER.first, ...issue });
  const report = reporterText(thread);
  const diagnosis = diagnose(report, knowledge);
  return draftEntry({
    thread,
    report,
    diagnosis,
    knowledge,
    past: async () => past,
    closing: async () => undefined,
    ...more,
  });
}

function loaded(lesson) {
  const { knowledge: known, problems } = withOwnFiles(knowledge, [{ path: "draft.yml", text: entryText(lesson) }]);
  expect(problems).toEqual([]);
  const finding = (report) =>
    diagnose({ repo: "acme/widget", title: "", ...report }, known).findings.find(({ entry }) => entry.id === "draft");
  return { entry: known.entries[0], known, finding };
}

describe("a draft", () => {
  test("doesn't claim another failure inside the same wrapper", async () => {
    const wrapped = (reason: string) =>
      fenced(`failed to provision volume with StorageClass fast: rpc error: ${reason}`);
    const { finding } = loaded(await learn({ body: wrapped("quorum ledger checksum mismatch") }));
    expect(finding({ body: wrapped("quorum ledger checksum mismatch") })).toBeDefined();
    expect(finding({ body: wrapped("disk quota exceeded") })).toBeUndefined();
  });

  test("answers other reports of the fault with the fixed release, and no others", async () => {
    const { entry, finding } = loaded(await learn({ comments: [said("@reporter Fixed by #484 in 1.4.2.\n/close")] }));
    expect(entry).toMatchObject({
      kind: "bug",
      fixed: { widget: ["1.4.2"] },
      "fixed-by": "https://github.com/acme/widget/pull/484",
      fix: "Fixed by #484 in 1.4.2.",
      sources: ["https://github.com/acme/widget/issues/9", "https://github.com/acme/widget/pull/484"],
    });
    expect(entry.cause).toContain("1.4.0");
    expect(finding(LEDGER.third)).toMatchObject({ confidence: "likely", verdict: "upgrade", upgradeTo: "1.4.2" });
    expect(finding({ body: entry.examples[0].text })).toMatchObject({ confidence: "likely" });
    expect(finding(QUOTA.first)).toBeUndefined();
    expect(
      finding({ body: '{"level":"error","message":"Reconciler error","error":"compacting shard a-1: disk full"}' }),
    ).toBeUndefined();
  });

  test("uses the pack's release line", async () => {
    expect((await learn({ repo: AZURE, comments: [said("Fixed in v0.5.4")] })).fixed).toEqual({
      "karpenter-azure": ["0.5.4"],
    });
  });

  test("prefers a line that is rare in the history, and names the issues that it matches", async () => {
    const [common, rare] = [
      "error: gossip heartbeat missed its quorum window",
      "error: ledger segment checksum is stale",
    ];
    const past = [...Array(20).fill(common), rare].map((errors, index) => ({
      number: 100 + index,
      title: "",
      url: "",
      errors,
    }));
    const lesson = await learn({ title: "Crash", body: fenced(`${common}\n${rare}`) }, past);
    expect(lesson.chosen.map(({ line }) => line.text)).toEqual([rare]);
    expect(lesson.matched.map(({ number }) => number)).toEqual([120]);
  });

  test("without a history rests on one line, since another may follow any failure", async () => {
    const lines = ["error: ledger segment checksum is stale", "error: supervisor stopped the remaining shard workers"];
    expect((await learn({ body: fenced(lines.join("\n")) })).chosen.map(({ line }) => line.text)).toEqual([lines[0]]);
  });

  test("passes the check where a bundled entry matches, by naming it", async () => {
    const rival = knowledge.entries.find(({ id }) => id === "kubespray-timezone-selinux");
    const body = `Kubespray 2.24.0\n\n${fenced("Failed to set time zone: Failed to update /etc/localtime")}`;
    const { entry, known } = loaded(await learn({ repo: KUBESPRAY, body }));
    expect(entry.overrides).toEqual([rival.id]);
    expect(runExamples(entry, known).faults).toEqual([]);
  });

  test("tells a nil pointer by the function in which it happened", async () => {
    const panic = (name) =>
      fenced(
        `panic: runtime error: invalid memory address or nil pointer dereference\n\ngoroutine 7 [running]:\nruntime.gopanic(0x1)\nexample.com/widget/ledger.(*Log).${name}(0x0)`,
      );
    const { finding } = loaded(await learn({ body: panic("mergeSegments") }));
    expect(finding({ body: panic("mergeSegments") })).toBeDefined();
    expect(finding({ body: panic("openShard") })).toBeUndefined();
  });

  test("holds no secret", async () => {
    const token = `ghp_${"a1B2".repeat(9)}`;
    const body = fenced(`error: ledger vault rejected the sealed envelope ${token}`);
    const lesson = await learn({
      title: `Vault refuses ${token}`,
      body,
      comments: [said(`Fixed in 1.5.0, try ${token}`)],
    });
    expect(`${entryText(lesson)} ${idOf(lesson, () => false)}`).not.toMatch(/a1b2/i);
  });

  test("is valid whatever the title and the resolving comment are", async () => {
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string(),
      fc.constantFrom("", "null", "1.30", "a: b #c", "pack", "x".repeat(9000)),
    );
    const property = fc.asyncProperty(text, text, async (title, comment) => {
      const lesson = await learn({ title, comments: [said(`${comment}\n\nFixed in 1.5.0`)] });
      const files = [{ path: `${idOf(lesson, () => false)}.yml`, text: entryText(lesson) }];
      expect(withOwnFiles(knowledge, files).problems).toEqual([]);
    });
    await fc.assert(property, { seed: 6, numRuns: 40 });
  });

  test("takes an id that is free", async () => {
    const lesson = await learn({});
    const id = idOf(lesson, () => false);
    expect([id, idOf(lesson, (each) => each === id)]).toEqual(["compaction-stops-torn-ledger-segment", `${id}-2`]);
  });

  test.each([
    "Compaction stops after an hour and I don't know why.",
    fenced("Error: context deadline exceeded\nexit status 1"),
  ])("is not made from %j", async (body) => {
    const comments = [said(fenced("error: ledger segment is torn"), "bystander")];
    expect((await learn({ body, comments })).reason).toContain("no error line");
  });
});

test.each([
  ["Fixed in v1.5.0 and backported to 1.4.2.", ["1.4.2", "1.5.0"]],
  ["This was introduced in 1.3.0 and fixed in widget 1.5.", ["1.5.0"]],
  ["The fix is in https://github.com/acme/widget/releases/tag/v1.4.3", ["1.4.3"]],
  ["Fixed in containerd 1.7.2 and 1.6.9.", undefined],
  ["Only partially fixed in 1.5.0.", undefined],
  ["/close\nFixed in 1.5.0.", ["1.5.0"]],
  ["Is this fixed in 1.5.0?", undefined],
  ["This is not fixed in 1.5.0.", undefined],
  ["> Fixed in 1.5.0\n\nNo.", undefined],
])("%j names the releases %j", async (comment, releases) => {
  expect((await learn({ comments: [said(comment)] })).fixed?.widget).toEqual(releases);
});

test("without a named fix, the last advice is the fix to edit", async () => {
  const advice = "You need to set `compaction.parallel=1` on slow disks.";
  const comments = [
    said("Which disks do you use?"),
    said(advice),
    said("Thanks!", "reporter"),
    said("Closing, resolved in 90d", "k8s-triage-robot"),
  ];
  expect((await learn({ comments })).resolution.words).toBe(advice);
});

describe("with a clone", () => {
  const NOTE = "- Ledger: Fix a bug where compaction tore a segment\n  on slow disks. (#20, @ada)\n";

  /** The fix is #10, with the backport #20. #11 follows with a test. */
  async function fixed() {
    const repo = new TestRepository();
    repo.commit("Start", { "shard.go": 'return fmt.Errorf("loading the shard manifest: %w", err)\n' });
    repo.tag("v1.4.0");
    repo.commit("Sync before compacting (#10)", { "compact.go": "segment.SyncToDisk()\n" });
    const mergedAt = repo.now;
    repo.commit("Test compaction (#11)", { "compact_test.go": "" });
    const testedAt = repo.now;
    repo.commit("Prepare 1.5.0 (#12)", { "CHANGELOG.md": NOTE });
    repo.tag("v1.5.0");
    repo.switch("release-1.4", "v1.4.0");
    repo.commit("Sync before compacting (#10) (#20)");
    repo.tag("v1.4.1");
    repo.switch("main");
    const clone = await repo.open();
    return { git: async () => clone, mergedAt, testedAt };
  }
  const closedAt = (time: number) => ({ state: "closed", closed_at: new Date(time).toISOString() });

  test("a draft has the fix that closed the issue, its backports and its release note, and no chat", async () => {
    const { git, mergedAt } = await fixed();
    const comments = [said("Ha, the cause is surely my laptop. Fixed in 1.5.0, I guess.")];
    const { entry } = loaded(await learn({ ...closedAt(mergedAt + 2000), comments }, undefined, { git }));
    expect(entry).toMatchObject({
      fixed: { widget: ["1.4.1", "1.5.0"] },
      "fixed-by": "https://github.com/acme/widget/pull/10",
      cause: "Compaction tore a segment on slow disks.",
      fix: "Upgrade to a release that has [the fix](https://github.com/acme/widget/pull/10).",
    });
  });

  test("a merge an hour before the issue closed is not its fix, and neither is a test", async () => {
    const { git, mergedAt, testedAt } = await fixed();
    expect((await learn(closedAt(mergedAt + 3_600_000), undefined, { git })).reason).toContain("closed unresolved");
    const draft = await learn({ ...closedAt(testedAt), comments: [said("Fixed by #10.")] }, undefined, { git });
    expect(draft.fixedBy).toMatch(/pull\/10$/);
  });

  test("anyone's error counts inside the project's own wording", async () => {
    const { git } = await fixed();
    const failing = (what: string) => ({ body: fenced(`error: ${what}: unexpected end of JSON input`) });
    const { finding } = loaded(await learn(failing("loading the shard manifest"), undefined, { git }));
    expect(finding(failing("loading the shard manifest"))).toBeDefined();
    expect(finding(failing("loading the user profile"))).toBeUndefined();
    expect((await learn(failing("loading the user profile"), undefined, { git })).reason).toContain("anyone's");
  });
});

test("without a clone, the cause is the pull request's release note", async () => {
  const description = "#### What this does\nThanks all!\n```release-note\nFixed a bug where segments were torn.\n```";
  const closing = async () => ({ url: "https://github.com/acme/widget/pull/10", title: "Sync", description });
  expect(loaded(await learn({}, undefined, { closing })).entry.cause).toBe("Segments were torn.");
});

test("a panic is a bug, known by its top frame in the project", async () => {
  const stack = [
    "panic: runtime error: integer divide by zero",
    "goroutine 7 [running]:",
    "example.org/maths.Ratio(0x0)\n\t/src/vendor/example.org/maths/ratio.go:9",
    "example.com/widget/ledger.(*Compactor).segmentsPerShard.func1()\n\t/src/ledger/compact.go:40",
  ];
  expect(loaded(await learn({ body: fenced(stack.join("\n")) })).entry).toMatchObject({
    kind: "bug",
    likely: [{ all: [{ log: "integer divide by zero" }, { log: "(*Compactor).segmentsPerShard" }] }],
  });
});

test.each([
  [{ body: fenced("panic: runtime error: integer divide by zero") }, "could be anyone's"],
  [
    { body: fenced("Error: parsing widget/values.yaml: mapping values are not allowed in this context") },
    "could be anyone's",
  ],
  [{ body: fenced('error: no matches for kind "Ledger" in version "widget.example/v1"') }, "could be anyone's"],
  [
    {
      body: fenced(
        "The function passed to Eventually failed at a.go:1 with:\nNot enough shards are sealed\nExpected\n 1",
      ),
    },
    "no error line",
  ],
  [{ state: "closed" }, "closed unresolved"],
  [
    {
      state: "closed",
      state_reason: "not_planned",
      comments: [said("You can try setting another disk, but who knows.")],
    },
    "closed unresolved",
  ],
])("refuses %j", async (issue, reason) => {
  expect((await learn(issue)).reason).toContain(reason);
});

describe("the reply", () => {
  const reply = (draft) => proposalText({ draft, id: "torn", newFileUrl: "https://github.com/acme/widget/new/main" });
  const linkIn = (text: string) => new URL(/\]\((https:\S+\/new\/\S+?)\)/.exec(text)[1]);

  test("links the exact file, and defuses what it shows", async () => {
    const matched = [
      {
        number: 3,
        url: "https://github.com/acme/widget/issues/3",
        title: "@team <b>",
        errors: "ledger segment 1 overlaps its successor by 2 bytes: error",
      },
    ];
    const lesson = await learn({ comments: [said("Fixed by #4 (see `a&b`) in 1.5.0\n```\nx\n```")] }, matched);
    const text = reply(lesson);
    expect(linkIn(text).searchParams.get("value")).toBe(entryText(lesson));
    expect(text).toContain("[#3](https://redirect.github.com/acme/widget/issues/3)");
    expect(text).not.toMatch(/@team|<b>|by #4/);
  });

  test("shortens the fix to keep the link within GitHub's limit", async () => {
    const address = linkIn(reply(await learn({ comments: [said(`Fixed in 1.5.0. ${"設定を変更 ".repeat(300)}`)] })));
    expect(address.href.length).toBeLessThan(8000);
    expect(address.searchParams.get("value")).toContain("Fixed in 1.5.0");
  });
});
