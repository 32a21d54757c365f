import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CloneFolder } from "../../../src/adapters/git/clone-folder.js";
import { MB } from "../../../src/adapters/git/disk.js";
import { fetchClone } from "../../../src/adapters/git/fetch.js";
import { isSameGitHub } from "../../../src/adapters/github/remote.js";
import { folderWith } from "../../support/cli.js";
import { TestRepository } from "../../support/git.js";
import { startGitServer } from "../../support/git-server.js";
import { listen } from "../../support/http.js";

const REPO = "acme/widget";
const TOKEN = "a-token-for-tests";

async function served(limits = {}) {
  const source = new TestRepository();
  source.commit("Begin", { "a.txt": "a" });
  const server = await startGitServer({ [REPO]: source.dir });
  onTestFinished(server.close);
  const root = folderWith({});
  const remote = { url: server.urlOf(REPO), defaultBranch: "main", token: TOKEN, bytes: 0 };
  return {
    source,
    server,
    root,
    remote,
    folder: new CloneFolder(root, limits),
    dir: join(root, "1", "acme+widget.git"),
  };
}

function noise(megabytes: number) {
  return { [`noise-${megabytes}`]: randomBytes(megabytes * MB).toString("base64") };
}

test("a clone follows branches and tags, and has no other refs, no hooks and no token", async () => {
  const { source, server, remote, folder, dir } = await served();
  source.tag("v1.0.0");
  source.git("branch", "gone");
  source.git("update-ref", "refs/pull/1/head", "HEAD");
  await folder.fetch("1", REPO, remote);
  expect(await (await folder.open("1", REPO))?.branches()).toHaveLength(2);

  const newest = source.commit("Go on");
  source.tag("v1.1.0");
  source.git("branch", "--delete", "gone");
  await folder.fetch("1", REPO, remote);
  const clone = await folder.open("1", "Acme/Widget");
  expect((await clone?.releases())?.map(({ tag }) => tag)).toEqual(["v1.0.0", "v1.1.0"]);
  expect(await clone?.branches()).toMatchObject([{ name: "main", commit: newest }]);
  expect((await clone?.head())?.hash).toBe(newest);

  expect(new Set(server.requests.map(({ token }) => token))).toEqual(new Set([TOKEN]));
  expect(readFileSync(join(dir, "config"), "utf8")).not.toMatch(/http|remote/);
  expect(["hooks", "refs/pull", "FETCH_HEAD"].filter((path) => existsSync(join(dir, path)))).toEqual([]);
});

test("a redirect is not followed, so the token goes nowhere else", async () => {
  const { server, remote, folder, root } = await served();
  const moved = await listen((request, response) =>
    response.writeHead(302, { location: server.url + request.url }).end(),
  );
  onTestFinished(moved.close);
  await expect(folder.fetch("1", REPO, { ...remote, url: `${moved.url}/${REPO}.git` })).rejects.toThrow(/302/);
  expect(server.requests).toEqual([]);
  expect(readdirSync(join(root, "1"))).toEqual([]);
});

test.each([
  ["https://github.com/a/b.git", "https://api.github.com", true],
  ["https://git.example.com/a/b.git", "https://git.example.com/api/v3", true],
  ["http://github.com/a/b.git", "https://api.github.com", false],
  ["https://example.com/a/b.git", "https://api.github.com", false],
  ["https://github.com/a/b.git", "http://127.0.0.1:4000", false],
])("%s gets the token of %s: %s", (clone, api, expected) => {
  expect(isSameGitHub(new URL(clone), new URL(api))).toBe(expected);
});

test("a clone that outgrows its limit is deleted, and not downloaded again", async () => {
  const { source, server, remote, folder } = await served({ each: 1 });
  await expect(folder.fetch("1", REPO, { ...remote, bytes: 2 * MB })).rejects.toThrow("larger than the 1 MB");
  expect(server.requests).toEqual([]);

  await folder.fetch("1", REPO, remote);
  source.commit("Grow", noise(1.1));
  await expect(folder.fetch("1", REPO, remote)).rejects.toThrow("larger than the 1 MB");
  expect(await folder.open("1", REPO)).toBeUndefined();
  const requests = server.requests.length;
  await expect(folder.fetch("1", REPO, remote)).rejects.toThrow("larger than the 1 MB");
  expect(server.requests).toHaveLength(requests);
});

test("a clone that would exceed the total waits until there is room", async () => {
  const { source, remote, folder } = await served({ total: 1 });
  source.commit("Grow", noise(0.6));
  await folder.fetch("1", REPO, remote);
  await expect(folder.fetch("2", REPO, remote)).rejects.toThrow("room");
  expect([folder.has("1", REPO), folder.has("2", REPO)]).toEqual([true, false]);
  await folder.keepOnly("1", []);
  await folder.fetch("2", REPO, remote);
  expect(await folder.groups()).toEqual(["2"]);
});

test("a fetch that takes too long is ended, with the programs that git started", async () => {
  let hungUp: Promise<unknown> | undefined;
  const silent = await listen(({ socket }) => (hungUp = once(socket, "close")));
  onTestFinished(silent.close);
  const remote = { url: `${silent.url}/a/b.git`, defaultBranch: "main", token: undefined };
  const fetched = fetchClone(join(folderWith({}), "b.git"), remote, { maxBytes: MB, timeLimit: 1500 });
  await expect(fetched).rejects.toThrow("git fetch took more than 1.5 s");
  await hungUp;
});

test("a clone outlasts an outage, and is made anew after a crash left a lock", async () => {
  const { source, server, remote, folder, dir } = await served();
  await folder.fetch("1", REPO, remote);
  await expect(folder.fetch("1", REPO, { ...remote, url: server.urlOf("acme/none") })).rejects.toThrow("not found");
  expect(folder.has("1", REPO)).toBe(true);

  const newest = source.commit("Go on");
  writeFileSync(join(dir, "refs/heads/main.lock"), "");
  await expect(folder.fetch("1", REPO, remote)).rejects.toThrow("main.lock");
  await folder.fetch("1", REPO, remote);
  expect((await (await folder.open("1", REPO))?.head())?.hash).toBe(newest);
});
