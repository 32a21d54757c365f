import { describe, expect, it, onTestFinished } from "vitest";
import { startApp } from "../support/app.js";
import type { Issue } from "../support/github.js";
import { POSTGRES_BIN, startPostgres } from "../support/postgres.js";
import { OWN_FILES, report, SLOW, SPOOL } from "../triage/fixtures.js";

// The emulator's timeline shows no deletions, so this is the database's doing alone.
describe.each(["embedded", "PostgreSQL"])("on the %s store", (store) => {
  it.skipIf(store === "PostgreSQL" && !POSTGRES_BIN)(
    "a deleted comment without a label stays deleted",
    async () => {
      const postgres = store === "PostgreSQL" ? await startPostgres() : undefined;
      onTestFinished(() => postgres?.close());
      const app = await startApp({ env: postgres && { DATABASE_URL: postgres.url } });
      onTestFinished(() => app.close());
      const { github } = app;
      await github.putFile(".github/dejabug.yml", "related-issues: false");
      for (const [path, text] of Object.entries(OWN_FILES)) await github.putFile(path, text);

      const open = () => github.openIssue({ title: "The daemon stops", body: report(SLOW) });
      async function deleteAnswer(issue: Issue) {
        const [{ id }] = await issue.comments();
        expect(await issue.labels()).toEqual([]);
        await github.as("maintainer").issues.deleteComment({ ...issue.ref, comment_id: id });
      }
      const [heard, missed] = [await open(), await open()];
      await app.settled();
      await deleteAnswer(heard);
      await app.settled();
      expect(await heard.botComments()).toEqual([]);

      await app.service().stop();
      await deleteAnswer(missed);
      await app.start();
      await app.settled();
      const path = ".github/dejabug/quota-full.yml";
      await github.putFile(path, OWN_FILES[path].replace("Raise the quota", "Buy more sprockets"));
      await app.settled();
      for (const issue of [heard, missed]) await issue.edit({ body: report(SPOOL) });
      await app.settled();
      expect([await heard.botComments(), await missed.botComments()]).toEqual([[], []]);

      await heard.comment("/diagnose");
      await app.settled();
      expect((await heard.botComments())[0]).toContain("Delete the lock file");
    },
    120_000,
  );
});
