import { describe, expect, test } from "vitest";
import { knowledgeWith } from "../../src/adapters/files/knowledge.js";
import { offlineRepository } from "../../src/adapters/files/repository.js";
import { labelOf, rememberedOf } from "../../src/advice/advice.js";
import { advise } from "../../src/advice/advise.js";
import { commentFor } from "../../src/comment/advice.js";
import { MemoryHistory } from "../../src/history/memory.js";
import { similarIssues } from "../../src/history/related.js";
import { termsOf } from "../../src/history/terms.js";
import { DEFAULT_SETTINGS } from "../../src/settings/schema.js";
import { LEDGER } from "../history/fixtures.js";
import { backportedFix } from "../support/backported.js";
import { dejabug, folderWith } from "../support/cli.js";
import { entryFile } from "../support/knowledge.js";

const repo = "acme/widget";
const HOME = `https://github.com/${repo}`;
const on = (version: string, { title, body } = LEDGER.second) => ({ title, body: body.replace(/1\.3\.\d/, version) });
const termsIn = (report) => termsOf(report, knowledgeWith([])).terms;

/** Advice on a second report, after a first that pull request 7 fixed. */
function adviceOn(report, git, { source = true, previous = undefined, releases = undefined, by = "pull/7" } = {}) {
  const earlier = new MemoryHistory();
  const outcome = { state: "fixed", by: `${HOME}/${by}` };
  const first = { number: 1, title: LEDGER.first.title, url: `${HOME}/issues/1`, createdAt: 0, closedAt: 1, outcome };
  earlier.add(first, termsIn(LEDGER.first));
  const history = { similarTo: (issue, text) => similarIssues({ ...issue, terms: termsIn(text) }, earlier) };
  const repository = { ...offlineRepository([], { ...DEFAULT_SETTINGS, source }), history, git, releases };
  return advise({ repo, ...report }, repository, { issue: { number: 2, createdAt: 2 }, previous });
}

describe("a related issue that was fixed", () => {
  test("says in which releases, and how the reporter's version stands", async () => {
    const { repository, before, after } = backportedFix(7);
    const clone = await repository.open();
    for (const [version, standing] of [
      ["1.4.1", "; you run 1.4.1)"],
      ["1.3.0", "; you run 1.3.0)"],
      ["1.4", "; you run 1.4)"],
      ["1.4.2", "; you run 1.4.2, which has that fix)"],
      ["1.6.0", "; you run 1.6.0, which has that fix)"],
      [`v1.5.0-devel-0-g${before.slice(0, 9)}`, `; you run ${before.slice(0, 9)}, which lacks it)`],
      [`v1.5.0-devel-2-g${after.slice(0, 9)}`, `; you run ${after.slice(0, 9)}, which has that fix)`],
      ["unknown", ")"],
    ]) {
      const advice = await adviceOn(on(version), async () => clone);
      expect(commentFor(advice)).toContain(`(same error; fixed in 1.4.2 and 1.5.0${standing} · fix: [${repo}#7]`);
      expect(labelOf(advice)).toBeUndefined();
    }
  });

  test("is worth a comment for its error alone, but only to someone who lacks the fix", async () => {
    const clone = await backportedFix(7).repository.open();
    const words = Array.from({ length: 200 }, (_, index) => `word${index.toString(36)}x`).join(" ");
    const unlike = { title: "Our nightly job pages somebody", body: `${words}\n\n${LEDGER.third.body}` };
    expect(commentFor(await adviceOn(on("1.4.0", unlike), async () => clone))).toContain("(same error; fixed in");
    expect(commentFor(await adviceOn(on("1.5.0", unlike), async () => clone))).toBeNull();
    expect(commentFor(await adviceOn(on("1.4.0", unlike), undefined))).toBeNull();
  });

  test("isn't said to have the same error when only the words are alike", async () => {
    const clone = await backportedFix(7).repository.open();
    const body = LEDGER.first.body.replace("overlaps its successor", "lacks its checksum trailer");
    const advice = await adviceOn({ title: LEDGER.first.title, body }, async () => clone);
    expect(commentFor(advice)).toContain("(fixed in 1.4.2 and 1.5.0; you run 1.4.0)");
  });

  test("may be unreleased, or have been merged by a rebase", async () => {
    const { repository, fix } = backportedFix(7);
    repository.commit("Mend it again (#8)", { "again.txt": "1" });
    const git = () => repository.open();
    expect(commentFor(await adviceOn(on("1.5.0"), git, { by: "pull/8" }))).toContain("fixed, but in no release yet");
    const releases = { mergeOf: async () => fix };
    expect(commentFor(await adviceOn(on("1.4.0"), git, { by: "pull/9", releases }))).toContain("in 1.4.2 and 1.5.0");
    expect(commentFor(await adviceOn(on("1.4.0"), git, { by: "pull/9" }))).toContain(`(fixed by [${repo}#9]`);
  });

  test("keeps its releases while the clone is away, but not after `source: false`", async () => {
    const clone = await backportedFix(7).repository.open();
    const first = await adviceOn(on("1.4.1"), async () => clone);
    const [previous, away] = [rememberedOf(first.items), async () => undefined];
    expect(commentFor(await adviceOn(on("1.4.1"), away, { previous }))).toBe(commentFor(first));
    expect(commentFor(await adviceOn(on("1.5.0"), away, { previous }))).toContain("fixed in 1.4.2 and 1.5.0)");
    const off = await adviceOn(on("1.4.1"), async () => clone, { previous, source: false });
    expect(commentFor(off)).toContain("(fixed by ");
  });

  test("is found by a backtest, which sees only the releases of the time", () => {
    const { repository } = backportedFix(7);
    const issues = [
      { ...LEDGER.first, created_at: "2025-01-04T00:00:00Z", closed_at: "2025-01-05T00:00:02Z", state: "closed" },
      { ...on("1.4.1"), created_at: "2025-01-08T12:00:00Z" },
      { ...on("1.4.1"), created_at: "2025-02-01T00:00:00Z" },
    ].map((issue, index) => JSON.stringify({ repo, number: index + 1, ...issue }));
    const cwd = folderWith({ "issues.jsonl": issues.join("\n") });
    const { stdout } = dejabug(["backtest", "issues.jsonl", "--jsonl", "--clone", repository.dir], { cwd });
    const [, early, late] = stdout.split("\n");
    expect(early).toContain("(same error; fixed in 1.4.2; you run 1.4.1)");
    expect(late).toContain("(same error; fixed in 1.4.2 and 1.5.0; you run 1.4.1)");
  });
});

describe("the same error", () => {
  const fenced = (...lines: string[]) => ({ title: "", body: ["```", ...lines, "```"].join("\n") });
  const panic = (message: string, frames: string[], line = 12) =>
    fenced(
      `panic: runtime error: ${message}`,
      `[signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x${line}]`,
      "",
      `goroutine ${line} [running]:`,
      ...frames.flatMap((frame) => [`example.com/widget/${frame}(0xc00${line})`, `\t/src/a.go:${line} +0x1d`]),
    );
  const NIL = "invalid memory address or nil pointer dereference";
  const FRAMES = ["ledger.(*Compactor).Reconcile", "ledger.Run"];
  const keys = (report) => [...termsIn(report)].flatMap(([term, weight]) => (weight === 0 ? term : []));

  test.each([
    ["a line with other names and numbers", LEDGER.first, LEDGER.third, true],
    ["a panic at other lines and addresses", panic(NIL, FRAMES), panic(NIL, FRAMES, 40), true],
    [
      "a panic in another type's method",
      panic(NIL, FRAMES),
      panic(NIL, ["ledger.(*Pruner).Reconcile", FRAMES[1]]),
      false,
    ],
    ["a panic from another caller", panic(NIL, FRAMES), panic(NIL, [FRAMES[0], "ledger.Repair"]), false],
    ["another panic in those frames", panic(NIL, FRAMES), panic("integer divide by zero", FRAMES), false],
  ])("%s", (_, one, other, isSame) => {
    expect(keys(one).some((key) => keys(other).includes(key))).toBe(isSame);
  });

  test.each([
    `panic: runtime error: ${NIL}`,
    "error: dial tcp 10.0.0.1:443: connect: connection refused",
    "make: *** [Makefile:12: helm-chart-package] Error 1",
    "The scheduler no longer fails to requeue workloads whose topology assignment is stale.",
    "Error: context deadline exceeded",
    "error converting YAML to JSON: yaml: line 4: mapping values are not allowed in this context",
    "[FAILED] Timed out after 5.001s. The function passed to Eventually failed",
  ])("is never %s, which could be anyone's", (line) => {
    expect(keys(fenced(line))).toEqual([]);
  });
});

describe("the output of git describe", () => {
  async function diagnose(version: string, fixed: string, git = undefined, more = {}) {
    const own = [entryFile("torn", { likely: [{ log: "the ledger is torn" }], fixed: { widget: [fixed] }, ...more })];
    const body = `- Widget version (use \`git describe --tags\`): ${version}\n\n\`\`\`\nthe ledger is torn\n\`\`\``;
    const { versions, findings } = (await advise({ repo, title: "", body }, { ...offlineRepository(own), git }))
      .diagnosis;
    return { ...versions.widget, verdict: findings[0]?.verdict };
  }

  test("precedes its release if it follows a pre-release", async () => {
    const described = "v1.5.0-devel-40-gbf4657ad";
    expect(await diagnose(described, "1.5.0")).toMatchObject({ version: "1.5.0-devel", verdict: "upgrade" });
    expect(await diagnose(described, "1.5.0", undefined, { affected: { widget: "<1.5.0" } })).toMatchObject({
      verdict: "upgrade",
    });
    expect(await diagnose("v1.5.0-devel", "1.5.0")).toMatchObject({ verdict: "upgrade" });
    expect(await diagnose(described, "1.4.0")).toMatchObject({ verdict: "regression" });
    expect(await diagnose("v1.5.0-3-gbf4657ad", "1.5.0")).toMatchObject({ verdict: "regression" });
  });

  test("is placed by its commit", async () => {
    const { repository, after } = backportedFix(7);
    const unreleased = repository.commit("Go on");
    const git = () => repository.open();
    expect(await diagnose(`v1.5.0-devel-2-g${after.slice(0, 8)}`, "1.6.0", git)).toMatchObject({
      version: "1.4.0",
      before: "1.5.0",
      verdict: "upgrade",
    });
    // As `git describe` prints it in a clone that lacks the newer tag.
    expect(await diagnose(`v1.5.0-devel-4-g${unreleased.slice(0, 8)}`, "1.5.0", git)).toMatchObject({
      version: "1.5.0",
      verdict: "regression",
    });
  });
});
