import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Clone } from "../../../src/adapters/git/clone.js";
import { openClones } from "../../../src/cli/clones.js";
import { TestRepository } from "../../support/git.js";

function ledger() {
  const repo = new TestRepository();
  const first = repo.commit("Start\n\nWith a body.", { "a.txt": "one\n", "docs/é b.md": "" });
  repo.tag("v1.9.0");
  const then = repo.now;
  const second = repo.commit("Go on", { "a.txt": "two\n" });
  repo.git("tag", "--annotate", "--message", "Ten", "1.10.0");
  repo.tag("v2.0.0-rc.1");
  return { repo, first, second, then };
}

describe("a clone", () => {
  it.each(["bare", "checkout"])("is read when it is %s", async (kind) => {
    const { repo, first, second, then } = ledger();
    const git = await Clone.open(kind === "bare" ? repo.bare() : repo.dir);
    expect(await git.releases()).toEqual([
      { version: "1.9.0", tag: "v1.9.0", commit: first, date: then },
      { version: "1.10.0", tag: "1.10.0", commit: second, date: repo.now },
    ]);
    expect(await git.log({ path: "docs" })).toEqual([
      { hash: first, parents: [], date: then, subject: "Start", body: "With a body." },
    ]);
    expect(await git.log({ to: [second], not: [first] })).toMatchObject([{ hash: second }]);
    expect((await git.resolve(first.slice(0, 7)))?.hash).toBe(first);
    expect((await git.resolve("v2.0.0-rc.1"))?.hash).toBe(second);
    expect(await git.files(first)).toEqual(["a.txt", "docs/é b.md"]);
    expect(await git.read(first, "a.txt")).toBe("one\n");
    for (const path of ["docs", "b.txt", "../a.txt"]) expect(await git.read(first, path)).toBeUndefined();
  });

  it("hides what came after a date", async () => {
    const { repo, first, second, then } = ledger();
    const git = (await repo.open()).asOf(then);
    expect(await git.releases()).toMatchObject([{ version: "1.9.0" }]);
    expect(await git.log()).toMatchObject([{ hash: first }]);
    expect((await git.head())?.hash).toBe(first);
    expect(await git.resolve(second)).toBeUndefined();
  });

  it("takes no text as an option or an expression", async () => {
    const { repo } = ledger();
    const git = await repo.open();
    const option = `--output=${join(repo.dir, "written")}`;
    for (const name of [option, "HEAD~1", ":/Start", "v1.9.0^{tree}"]) expect(await git.resolve(name)).toBeUndefined();
    for (const path of [option, "*.txt"]) expect(await git.log({ path })).toEqual([]);
    await expect(git.files(option)).rejects.toThrow("full hash");
    expect(existsSync(join(repo.dir, "written"))).toBe(false);
  });

  it("is not a folder inside a checkout", async () => {
    const inner = join(new TestRepository().dir, "inner");
    mkdirSync(inner);
    await expect(Clone.open(inner)).rejects.toThrow("not a git repository");
  });
});

describe("--clone", () => {
  it("is known by its name, by its remote, or as the report's own", async () => {
    const [named, remote, own] = [new TestRepository().dir, new TestRepository(), new TestRepository().dir];
    remote.git("remote", "add", "origin", "git@example.com:acme/remote.git");
    const clones = (await openClones([`acme/named=${named}`, remote.dir, own])).about("acme/own");
    expect(await clones("Acme/Named")).toMatchObject({ dir: named });
    expect(await clones("acme/remote")).toMatchObject({ dir: remote.dir });
    expect(await clones("acme/own")).toMatchObject({ dir: own });
    expect(await clones("acme/other")).toBeUndefined();
  });

  it("is refused when it is shallow", async () => {
    const { repo } = ledger();
    repo.git("clone", "--depth=1", `file://${repo.dir}`, "shallow");
    await expect(openClones([join(repo.dir, "shallow")])).rejects.toThrow("git fetch --unshallow");
  });

  it("is refused when it is missing, or can't be told from another", async () => {
    await expect(openClones(["acme/x=nowhere"])).rejects.toThrow("no such folder");
    await expect(openClones([new TestRepository().dir, new TestRepository().dir])).rejects.toThrow("owner/name=DIR");
  });
});
