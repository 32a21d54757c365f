import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { offlineRepository } from "../../src/adapters/files/repository.js";
import { createClient } from "../../src/adapters/github/client.js";
import { currentReleases } from "../../src/adapters/github/current-releases.js";
import { readTags, surroundingsOf } from "../../src/adapters/github/releases.js";
import { advise } from "../../src/advice/advise.js";
import { repoNamed } from "../../src/common/references.js";
import { DEFAULT_SETTINGS } from "../../src/settings/schema.js";
import { branch, commit, head, tag } from "../history/fixtures.js";
import { failure } from "../support/gateway.js";
import { type GitHub, startGitHub } from "../support/github.js";
import { entryFile, KUBESPRAY } from "../support/knowledge.js";

const ref = { owner: "kubernetes-sigs", repo: "kubespray" };
let github: GitHub;
const commits: Record<string, string> = {};
const client = () => createClient({ baseUrl: github.url, token: "token-maintainer" });

// Releases far beyond any bundled table.
beforeAll(async () => {
  github = await startGitHub({ repos: [KUBESPRAY] });
  const admin = github.as("maintainer");
  await tag(admin, KUBESPRAY, "v2.70.0");
  await branch(admin, KUBESPRAY, "release-2.70");
  commits.backport = await commit(admin, KUBESPRAY, "release-2.70");
  await commit(admin, KUBESPRAY, "release-2.70");
  await tag(admin, KUBESPRAY, "v2.70.1", "release-2.70");
  commits.trunk = await commit(admin, KUBESPRAY);
  await commit(admin, KUBESPRAY);
  await tag(admin, KUBESPRAY, "v2.71.0-rc.1");
  await tag(admin, KUBESPRAY, "v2.71.0");
  commits.tagged = await head(admin, KUBESPRAY);
  await commit(admin, KUBESPRAY);
  await tag(admin, KUBESPRAY, "v2.72.0");
  await tag(admin, KUBESPRAY, "nightly");
  commits.unreleased = await commit(admin, KUBESPRAY);
  commits.unknown = "1234567abc";
});
afterAll(() => github.close());

test("only final releases are read, oldest first", async () => {
  expect((await readTags(client(), ref)).map(({ version }) => version)).toEqual([
    "2.70.0",
    "2.70.1",
    "2.71.0",
    "2.72.0",
  ]);
});

test.each([
  ["trunk", { after: "2.70.0", containing: "2.71.0" }],
  ["backport", { after: "2.70.0", containing: "2.70.1" }],
  ["tagged", { after: "2.71.0", containing: "2.71.0" }],
  ["unreleased", { after: "2.72.0" }],
  ["unknown", {}],
])("the %s commit is placed among the releases", async (name, expected) => {
  expect(await surroundingsOf(client(), ref, commits[name], await readTags(client(), ref))).toEqual(expected);
});

describe("a version that the bundled tables lack", () => {
  const own = [entryFile("torn", { likely: [{ log: "ledger is torn" }], fixed: { kubespray: ["2.72.0"] } })];
  const offline = offlineRepository(own, { ...DEFAULT_SETTINGS, packs: ["kubespray"] });
  let diagnoses = 0;
  async function diagnose(version: string, repo = KUBESPRAY) {
    const releases = currentReleases(repoNamed(repo), offline.profile, {
      github: client(),
      log: pino({ level: "silent" }),
    });
    diagnoses = 0;
    const counted = (request) => {
      diagnoses += 1;
      return offline.diagnose(request);
    };
    const body = `### Version of Kubespray (commit)\n\n${version}\n\n### Output of ansible run\n\nthe ledger is torn`;
    return (await advise({ repo, title: "", body }, { ...offline, releases, diagnose: counted })).diagnosis;
  }

  test("gets a verdict from its tag", async () => {
    expect((await diagnose("v2.71.0")).findings).toMatchObject([{ verdict: "upgrade", upgradeTo: "2.72.0" }]);
  });

  test("gets a verdict from its commit, which is looked up once", async () => {
    const { versions, findings } = await diagnose(commits.trunk.slice(0, 12));
    expect(versions.kubespray).toMatchObject({ version: "2.70.0", before: "2.71.0", source: "commit" });
    expect(findings).toMatchObject([{ verdict: "upgrade" }]);
    expect(diagnoses).toBe(2);
    const calls = github.calls.length;
    await diagnose(commits.trunk.slice(0, 12));
    expect(github.calls).toHaveLength(calls);
    expect((await diagnose(commits.unreleased)).findings).toMatchObject([{ verdict: "regression" }]);
  });

  test("fails while GitHub does, and does without when GitHub refuses", async () => {
    const undo = github.intercept(() => failure(502, "Bad Gateway"));
    await expect(diagnose("v2.71.0", "acme/fork")).rejects.toThrow("Bad Gateway");
    undo();
    const undoRefusal = github.intercept(() => failure(403, "Resource not accessible by integration"));
    expect((await diagnose("v2.71.0", "acme/fork")).findings).toMatchObject([{ verdict: "version-unknown" }]);
    undoRefusal();
    expect((await diagnose("v2.71.0", "acme/fork")).findings).toMatchObject([{ verdict: "upgrade" }]);
  });
});
