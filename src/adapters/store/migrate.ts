import { createRequire } from "node:module";
import { type Kysely, type Migration, Migrator } from "kysely";
import type { PgBoss } from "pg-boss";
import { Failure } from "../../common/errors.js";
import { authors } from "./migrations/authors.js";
import { background } from "./migrations/background.js";
import { blocks } from "./migrations/blocks.js";
import { clones } from "./migrations/clones.js";
import { digests } from "./migrations/digests.js";
import { history } from "./migrations/history.js";
import { installations } from "./migrations/installations.js";
import { postedComments } from "./migrations/posted-comments.js";
import { refreshes } from "./migrations/refreshes.js";
import { sentComments } from "./migrations/sent-comments.js";
import type { Tables } from "./tables.js";

/** Run in the order of their names. Once released, a migration never changes. */
const MIGRATIONS: Record<string, Migration> = {
  "001-installations": installations,
  "002-history": history,
  "003-sent-comments": sentComments,
  "004-authors": authors,
  "005-background": background,
  "006-clones": clones,
  "007-refreshes": refreshes,
  "008-blocks": blocks,
  "009-posted-comments": postedComments,
  "010-digests": digests,
};

const QUEUE_SCHEMA: number = createRequire(import.meta.url)("pg-boss/package.json").pgboss.schema;

/** Brings our tables and pg-boss's up to date, and starts pg-boss. */
export async function migrate(db: Kysely<Tables>, boss: PgBoss): Promise<void> {
  const queueSchema = (await boss.isInstalled()) ? await boss.schemaVersion() : null;
  if (queueSchema !== null && queueSchema > QUEUE_SCHEMA) throw tooNew(`queue schema ${queueSchema}`);

  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  const unknown = /previously executed migration (\S+) is missing/.exec(String(error))?.[1];
  if (unknown) throw tooNew(`migration ${unknown}`);
  if (error) throw error;

  await boss.start();
}

function tooNew(what: string): Failure {
  return new Failure(`the database's schema is newer than this release of dejabug (it has ${what}): upgrade dejabug`);
}
