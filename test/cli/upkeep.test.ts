import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { dejabug, folderWith } from "../support/cli.js";
import { TestRepository } from "../support/git.js";

const HOME = "https://github.com/acme/ledger";
const FAQ =
  "---\ntitle: FAQ\n---\n## Spools\n### Why is the `spool` locked?\n```\n# a comment\n```\n### Is it full?\n## Support\n";

function ledger(): string {
  const repo = new TestRepository();
  repo.commit("Start", { "site/docs/faq.md": FAQ, "site/v1.0/faq.md": FAQ });
  repo.tag("v1.0.0");
  repo.commit("Add reports (#9)", { "report.go": "" });
  repo.tag("v1.1.0");
  repo.commit("Release the spool's lock (#10)", { "spool.go": "defer lock.Release()\n" });
  repo.commit("fix: round the totals (#11)", { "total.go": "total = round(total)\n" });
  repo.commit("fix: wait for the server (#12)", { "spool_test.go": "waitForTheServer()\n" });
  repo.commit("chore: fix the imports (#13)", { "main.go": "import spool\n" });
  repo.tag("v1.2.0");
  repo.switch("release-1.1", "v1.1.0");
  repo.commit("Unlock (#10) (#21)");
  repo.switch("release-1.0", "v1.0.0");
  repo.commit("Unlock (#10) (#20)");
  repo.tag("v1.0.1");
  repo.switch("main");
  return repo.dir;
}

function run(args: string[], entry: object, more: Record<string, string> = {}) {
  const source = {
    repository: "acme/ledger",
    docs: ["site/docs/faq.md#spools"],
    site: { url: "https://ledger.example/", folder: "site" },
  };
  const cwd = folderWith({
    "own/pack.yml": stringify({
      source,
      components: { ledger: { label: "Ledger" } },
      project: { component: "ledger" },
    }),
    "own/locked.yml": stringify({
      ...entry,
      title: "-",
      kind: "bug",
      possible: [{ log: "locked" }],
      cause: "-",
      fix: "-",
    }),
    ...more,
  });
  return dejabug(["knowledge", ...args, "own", "--clone", ledger()], { cwd });
}

describe("knowledge verify", () => {
  it("passes an entry that agrees with the clone, and tells of an untagged backport", () => {
    const sources = [
      `${HOME}/blob/v1.2.0/spool.go#L1`,
      `${HOME}/tree/main/site`,
      "https://ledger.example/v1.0/faq/#is-it-full",
    ];
    const { status, stdout } = run(["verify"], {
      "fixed-by": `${HOME}/pull/10`,
      fixed: { ledger: ["1.0.1", "1.2.0"] },
      sources,
    });
    expect(stdout).toContain(
      `locked.yml:1: the fix is also on release-1.1, in no release yet: ${HOME}/pull/21 (warning)`,
    );
    expect(status).toBe(0);
  });

  it("finds a missing backport, a release without the fix, and links that lead nowhere", () => {
    const sources = [`${HOME}/blob/v1.0.0/spool.go`, "https://ledger.example/docs/faq/#a-comment"];
    const { status, stdout } = run(["verify"], {
      fixed: { ledger: ["1.1.0"] },
      sources,
      "fixed-by": `${HOME}/pull/10`,
    });
    expect(stdout).toContain("locked.yml:2: ledger 1.0.1: has the fix, but `fixed` leaves it out");
    expect(stdout).toContain(
      "locked.yml:2: ledger 1.1.0: counts as fixed, but lacks the change, which is in 1.0.1, 1.2.0",
    );
    expect(stdout).toContain("locked.yml:5: acme/ledger at v1.0.0 has no spool.go");
    expect(stdout).toContain("locked.yml:6: site/docs/faq.md has no section #a-comment");
    expect(status).toBe(1);
  });
});

describe("knowledge gaps", () => {
  it("lists fixes for users, the most backported first, and sections", () => {
    expect(JSON.parse(run(["gaps", "--json"], {}).stdout)).toMatchObject({
      fixes: [
        { url: `${HOME}/pull/10`, backports: 2, releases: ["1.0.1", "1.2.0"] },
        { url: `${HOME}/pull/11`, backports: 0, releases: ["1.2.0"] },
      ],
      docs: [
        { url: "https://ledger.example/docs/faq/#why-is-the-spool-locked" },
        { url: "https://ledger.example/docs/faq/#is-it-full" },
      ],
    });
  });

  it("leaves out what is cited, also by a backport or an older page, and what is dismissed", () => {
    const sources = [`${HOME}/pull/20`, "https://ledger.example/v1.0/faq/#why-is-the-spool-locked"];
    const dismissed = {
      [`${HOME}/pull/11`]: "No symptom.",
      "https://ledger.example/docs/faq/#is-it-full": "No fault.",
    };
    const { stdout } = run(["gaps", "--json"], { sources }, { "own/dismissed/all.yml": stringify(dismissed) });
    expect(JSON.parse(stdout)).toEqual({ fixes: [], docs: [] });
  });

  it("goes by --since", () => {
    expect(JSON.parse(run(["gaps", "--json", "--since", "2025-06-01"], {}).stdout).fixes).toEqual([]);
    expect(run(["gaps", "--since", "June"], {})).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("a date"),
    });
  });
});
