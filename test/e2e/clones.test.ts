import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LEDGER, mergeFix } from "../history/fixtures.js";
import { type AppOptions, prepareApp } from "../support/app.js";
import { backportedFix } from "../support/backported.js";
import { TestRepository } from "../support/git.js";
import { hasClone, serveGit } from "../support/git-server.js";
import { json } from "../support/http.js";
import { POSTGRES_BIN, startPostgres } from "../support/postgres.js";
import { until } from "../support/wait.js";
import { deliver, deliveryOf } from "../support/webhooks.js";

const [WIDGET, LIBRARY, SECRET] = ["acme/widget", "other/library", "acme/secret"];
const REPORT = { ...LEDGER.third, body: LEDGER.third.body.replace("1.3.0", "1.4.1") };

async function prepare(repos: Record<string, string>, options: AppOptions = {}) {
  const app = await prepareApp({ repos: Object.keys(repos), ...options });
  const git = await serveGit(app.github, repos);
  onTestFinished(() => Promise.all([app.close(), git.close()]).then(() => {}));
  return { app, git, dataDir: app.env.DATA_DIR };
}

function smallRepository(): string {
  const repository = new TestRepository();
  repository.commit("Begin");
  return repository.dir;
}

test("a bug is fixed and backported, and a later reporter on an old release hears of the release for their line", async () => {
  const { repository } = backportedFix(2);
  const backport = repository.git("rev-parse", "v1.4.2");
  repository.git("tag", "--delete", "v1.4.2");
  const { app, git, dataDir } = await prepare({ [WIDGET]: repository.dir });
  const service = await app.start();
  const fetches = () => service.logs().filter(({ msg }) => msg === "fetched a clone").length;
  await until("it is cloned", () => hasClone(dataDir, WIDGET));

  const first = await app.github.openIssue(LEDGER.first);
  await first.comment(`Fixed by #${await mergeFix(app.github, WIDGET)}.`, "maintainer");
  await first.edit({ state: "closed" }, "maintainer");
  await app.settled();

  repository.git("tag", "v1.4.2", backport);
  const { data } = await app.github.as("maintainer").repos.get({ owner: "acme", repo: "widget" });
  const push = deliveryOf("push", { ref: "refs/tags/v1.4.2", installation: { id: 1 }, repository: data });
  const [before, tag] = [fetches(), join(dataDir, "clones", String(data.id), "acme+widget.git/refs/tags/v1.4.2")];
  await deliver(service.url, push);
  await until("the release is fetched", () => existsSync(tag) && fetches() > before);

  const second = await app.github.openIssue({ ...REPORT, by: "bystander" });
  await app.settled();
  const [comment] = await second.botComments();
  expect(comment).toMatch(/\[#1\].* \(same error; fixed in 1\.4\.2 and 1\.5\.0; you run 1\.4\.1\)/);
  expect(await second.labels()).toEqual([]);

  await second.comment("/diagnose trace", "maintainer");
  await app.settled();
  expect((await second.botComments())[1]).toContain("Trim segments that overlap");

  const [{ token }] = git.requests;
  expect(token).toMatch(/^\w{20,}/);
  expect(service.output()).not.toContain(token);

  await app.github.putFile(".github/dejabug.yml", "source: false");
  await until("`source: false` deletes the clone", () => readdirSync(join(dataDir, "clones")).length === 0);
});

test("`/diagnose learn` drafts an entry with the backports that the clone has", async () => {
  const { app, dataDir } = await prepare({ [WIDGET]: backportedFix(2).repository.dir });
  await app.start();
  await until("it is cloned", () => hasClone(dataDir, WIDGET));
  const first = await app.github.openIssue(LEDGER.first);
  await first.comment(`Fixed by #${await mergeFix(app.github, WIDGET)}, sorry for the wait!`, "maintainer");
  await first.edit({ state: "closed" }, "maintainer");
  await first.comment("/diagnose learn", "maintainer");
  await app.settled();

  const address = /\[Open it as a new file\]\((\S+?)\)/.exec((await first.botComments())[0])[1];
  const { filename, value: draft } = Object.fromEntries(new URL(address).searchParams);
  // Neither the thread nor the API knows of a release.
  expect(draft).toContain("widget: [1.4.2, 1.5.0]");
  expect(draft).not.toContain("sorry");

  await app.github.putFile(filename, draft);
  await app.settled();
  const next = await app.github.openIssue({ ...REPORT, by: "bystander" });
  await app.settled();
  expect((await next.botComments())[0]).toMatch(/Likely cause.*\*\*1\.4\.2\*\*/s);
  expect(await next.labels()).toEqual(["triage/known-cause"]);
});

test("no answer waits for a clone, and the comment gains the releases once it is there", async () => {
  const { app, git } = await prepare({ [WIDGET]: backportedFix(2).repository.dir });
  let release = () => {};
  git.gate = new Promise<void>((resolve) => (release = resolve));
  await app.start();
  const first = await app.github.openIssue(LEDGER.first);
  await first.comment(`Fixed by #${await mergeFix(app.github, WIDGET)}.`, "maintainer");
  await first.edit({ state: "closed" }, "maintainer");
  await app.settled();
  const second = await app.github.openIssue({ ...LEDGER.second, by: "bystander" });
  await app.settled();
  expect((await second.botComments())[0]).toContain("(fixed by ");

  release();
  await until("the comment is edited", async () => (await second.botComments())[0].includes("in 1.4.2 and 1.5.0"));
});

test("a pack's public libraries are cloned, and all goes when the App is removed, on every replica", async () => {
  const postgres = POSTGRES_BIN ? await startPostgres() : undefined;
  const dir = smallRepository();
  const repos = { [WIDGET]: dir, [LIBRARY]: dir, [SECRET]: dir };
  onTestFinished(() => postgres?.close());
  const { app, git } = await prepare(repos, { env: { DATABASE_URL: postgres?.url } });
  let isInstalled = true;
  app.github.intercept(async ({ path, installation }, forward) => {
    const reply = await forward();
    const data = reply.status === 200 && JSON.parse(reply.body);
    if (path === "/app/installations") return json(200, isInstalled ? data.filter(({ id }) => id === 1) : []);
    if (path === `/repos/${SECRET}`) return json(200, { ...data, private: true });
    if (path !== "/installation/repositories" || !installation) return reply;
    return json(200, { total_count: 1, repositories: data.repositories.slice(0, 1) });
  });
  const libraries = `{ example.com/library: ${LIBRARY}, example.com/secret: ${SECRET} }`;
  await app.github.putFile(".github/dejabug/pack.yml", `source: { repository: ${WIDGET}, libraries: ${libraries} }`);

  const folders = (postgres ? ["one", "two"] : ["one"]).map((name) => join(app.folder, name));
  for (const DATA_DIR of folders) await app.start({ DATA_DIR });
  await until("all is cloned", () => folders.every((folder) => hasClone(folder, WIDGET) && hasClone(folder, LIBRARY)));
  await app.settled();

  isInstalled = false;
  await deliver(app.service().url, deliveryOf("installation", { action: "deleted", installation: { id: 1 } }));
  await until("all is deleted", () => folders.every((folder) => readdirSync(join(folder, "clones")).length === 0));
  expect(git.requests.map(({ repo }) => repo)).not.toContain(SECRET);
});

test("without git, the App says so once and goes on", async () => {
  const { app, git } = await prepare({ [WIDGET]: smallRepository() });
  const service = await app.start({ PATH: app.folder });
  await app.github.openIssue(LEDGER.first);
  await app.settled();
  const second = await app.github.openIssue({ ...LEDGER.second, by: "bystander" });
  await app.settled();
  expect((await second.botComments())[0]).toContain("(still open)");
  expect(service.logs().filter(({ level }) => level >= 40)).toMatchObject([
    { problem: "could not run git: it is not installed" },
  ]);
  expect(git.requests).toEqual([]);
});
