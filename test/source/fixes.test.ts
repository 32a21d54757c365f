import { describe, expect, it } from "vitest";
import { findFix } from "../../src/source/fixes/fix.js";
import { releasesThrough } from "../../src/source/fixes/libraries.js";
import { pinsOf } from "../../src/source/go-mod.js";
import { TestRepository } from "../support/git.js";

const BROKEN = { "spool.go": "lock := acquire(spool)\n" };
const FIXED = { "spool.go": "lock := acquire(spool)\ndefer lock.ReleaseAlways()\n" };
const ADAPTED = { "spool.go": "lock := acquire(spool)\ndefer unlockTheOldWay(lock)\n" };
const TITLE = "Release the spool's lock";

/** Fixed on main for 1.2.0, after 1.0.0 and 1.1.0. It is left on the branch of 1.0. */
function fixedOnMain() {
  const repo = new TestRepository();
  repo.commit("Start", BROKEN);
  repo.tag("v1.0.0");
  repo.commit("Add reports (#5)");
  repo.tag("v1.1.0");
  const hash = repo.commit(`${TITLE} (#10)`, FIXED);
  repo.tag("v1.2.0");
  repo.commit("Add exports (#11)");
  repo.tag("v1.3.0");
  repo.switch("release-1.0", "v1.0.0");
  return { repo, hash };
}

async function opened(repo: TestRepository) {
  repo.switch("main");
  return repo.open();
}

describe("the releases of a fix", () => {
  it.each([
    ["Automated cherry pick of #10: Unlock (#20)", ADAPTED],
    ["Unlock (#10) (#20)", ADAPTED],
    [`[spool] ${TITLE} (#20)`, ADAPTED],
    [`[release-1.0] ${TITLE} (#20)`, ADAPTED],
    ["Unlock (#20)\n\n(cherry picked from commit HASH)", ADAPTED],
    ["Prepare a patch release (#20)", { ...FIXED, "version.go": "const version = `1.0.1`\n" }],
  ])("include the backport %j", async (message, files) => {
    const { repo, hash } = fixedOnMain();
    repo.commit(message.replace("HASH", hash), files);
    repo.tag("v1.0.1");
    repo.commit("Tidy up (#21)");
    repo.tag("v1.0.2");
    const git = await opened(repo);
    for (const ref of [{ pull: 10 }, { pull: 20 }, { commit: hash.slice(0, 8) }]) {
      expect(await findFix(git, ref)).toMatchObject({
        pull: 10,
        title: TITLE,
        releases: { first: ["1.0.1", "1.2.0"], all: ["1.0.1", "1.0.2", "1.2.0", "1.3.0"] },
        untagged: [],
      });
    }
  });

  it("leave out another change to the file, a mere mention and a feature branch", async () => {
    const { repo } = fixedOnMain();
    repo.commit("Log the lock until #10 is ready (#20)", ADAPTED);
    repo.tag("v1.0.1");
    repo.switch("try-1.1", "v1.1.0");
    repo.commit(`${TITLE} (#10)`, FIXED);
    const git = await opened(repo);
    expect(await findFix(git, { pull: 10 })).toMatchObject({ releases: { first: ["1.2.0"] }, backports: [] });
    expect(await findFix(git, { pull: 1 })).toBeUndefined();
  });

  it("tell an untagged backport, and don't see past a date", async () => {
    const { repo } = fixedOnMain();
    const before = repo.now;
    repo.commit(`${TITLE} (#20)`, FIXED);
    const git = await opened(repo);
    expect(await findFix(git, { pull: 10 })).toMatchObject({
      releases: { first: ["1.2.0"] },
      untagged: [{ branch: "release-1.0" }],
    });
    expect(await findFix(git.asOf(before), { pull: 10 })).toMatchObject({ untagged: [] });
  });

  it("end at a revert, and go on where the fix lands again", async () => {
    const { repo } = fixedOnMain();
    repo.switch("main");
    repo.commit(`Revert "${TITLE} (#10)" (#12)`, BROKEN);
    repo.tag("v1.4.0");
    repo.commit("Try that again (#13)", FIXED);
    repo.tag("v1.5.0");
    expect((await findFix(await repo.open(), { pull: 10 }))?.releases.all).toEqual(["1.2.0", "1.3.0", "1.5.0"]);
  });

  it("don't take a revert on a release branch for a backport", async () => {
    const { repo } = fixedOnMain();
    repo.switch("release-1.3", "v1.3.0");
    repo.commit(`Revert "${TITLE} (#10)" (#20)`, BROKEN);
    repo.tag("v1.3.1");
    expect(await findFix(await opened(repo), { pull: 20 })).toMatchObject({ pull: 20, releases: { all: ["1.3.1"] } });
  });

  it("are those of the merge, for a commit inside a pull request", async () => {
    const repo = new TestRepository();
    repo.commit("Start", BROKEN);
    repo.switch("topic", "main");
    const commit = repo.commit("wip", FIXED);
    repo.switch("main");
    repo.git("merge", "--no-ff", "topic", "-m", `Merge pull request #7 from ada/topic\n\n${TITLE}`);
    repo.tag("2.0.0");
    expect(await findFix(await repo.open(), { commit })).toMatchObject({
      pull: 7,
      title: TITLE,
      releases: { first: ["2.0.0"] },
    });
  });

  it("are the project's own, for a fix in a library", async () => {
    const { repo: library, hash } = fixedOnMain();
    const project = new TestRepository();
    const pins = {
      "v3.0.0": "require example.com/spool v1.0.0",
      "v3.0.1": `require example.com/spool v1.0.0\nreplace example.com/spool => example.com/fork v1.1.1-0.20250104000000-${hash.slice(0, 12)}`,
      "v3.1.0": "require (\n\texample.com/spool v1.1.0 // indirect\n)",
      "v3.2.0": "require example.com/spool v1.3.0",
    };
    for (const [tag, text] of Object.entries(pins)) {
      project.commit(tag, { "go.mod": `// é\n${text}\n` });
      project.tag(tag);
    }
    const git = await opened(library);
    const fix = await findFix(git, { pull: 10 });
    const releases = fix && (await releasesThrough(await project.open(), { git, modules: ["example.com/spool"] }, fix));
    expect(releases?.first).toEqual(["3.0.1", "3.2.0"]);
  });
});

it("reads past an exclusion in go.mod, and a replacement of another version", () => {
  const goMod = "exclude (\n a.io/b v1.0.0\n)\nrequire a.io/b v1.2.0\nreplace a.io/b v1.1.0 => a.io/c v9.0.0\n";
  expect(pinsOf(goMod, "a.io/b")).toEqual([{ version: "v1.2.0" }]);
});
