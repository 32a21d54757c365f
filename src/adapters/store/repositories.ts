import type { Updateable } from "kysely";
import { rememberInstallation } from "./installations.js";
import type { InstalledRepository, StoredRepository } from "./job.js";
import type { Database, Store } from "./store.js";
import type { Tables } from "./tables.js";

/** Records the repository under its present name. A new one joined, for all we know, right after the last listing. */
export async function rememberRepository(db: Database, target: InstalledRepository, addedAt?: Date): Promise<void> {
  const { installation, repository } = target;
  const values = { installation_id: installation, owner: repository.owner, name: repository.repo };
  const lastListing = db.selectFrom("installations").select("listed_at").where("id", "=", installation);
  await rememberInstallation(db, installation);
  await db
    .insertInto("repositories")
    .values({ id: repository.id, added_at: addedAt ?? lastListing, ...values })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(values))
    .execute();
}

/** What is known of the repository and its installation. Records it first, if it is new. */
export async function repositoryState(db: Database, target: InstalledRepository) {
  const query = db
    .selectFrom("repositories")
    .innerJoin("installations", "installations.id", "installation_id")
    .select(["installed_at", "added_at", "caught_up_to", "quiet_etag", "held_back", "swept_at", "sweep_due_at"])
    .select(["refresh_revision", "refreshed_to", "pushed_at", "digest_due_at"])
    .where("repositories.id", "=", target.repository.id)
    .where("installation_id", "=", target.installation);
  return (await query.executeTakeFirst()) ?? rememberRepository(db, target).then(() => query.executeTakeFirstOrThrow());
}

export async function markRepository(
  db: Database,
  id: number,
  marks: Omit<Updateable<Tables["repositories"]>, "id" | "installation_id" | "owner" | "name">,
): Promise<void> {
  await db.updateTable("repositories").set(marks).where("id", "=", id).execute();
}

export async function rewindCatchUp(db: Database, id: number, to: Date): Promise<void> {
  await db
    .updateTable("repositories")
    .set({ caught_up_to: to })
    .where("id", "=", id)
    .where("caught_up_to", ">", to)
    .execute();
}

/** Every table with a repository's data cascades from this row. */
export async function forgetRepository(
  { db, queue }: Store,
  { installation, repository }: InstalledRepository,
): Promise<void> {
  await queue.drop({ installation, repository: { id: repository.id } });
  await db
    .deleteFrom("repositories")
    .where("id", "=", repository.id)
    .where("installation_id", "=", installation)
    .execute();
}

export function pushedSince(db: Database, installation: number, since: Date) {
  return db
    .selectFrom("repositories")
    .select(["owner", "name as repo", "pushed_at as at"])
    .$narrowType<{ at: Date }>()
    .where("installation_id", "=", installation)
    .where("pushed_at", ">", since)
    .execute();
}

/** Those of all installations, each with the time of its last push. */
export async function allRepositories(db: Database): Promise<(InstalledRepository & { pushedAt: Date | null })[]> {
  const rows = await db
    .selectFrom("repositories")
    .select(["id", "owner", "name as repo", "installation_id as installation", "any_push_at as pushedAt"])
    .execute();
  return rows.map(({ installation, pushedAt, ...repository }) => ({ installation, repository, pushedAt }));
}

export function heldBack(db: Database, installation: number): Promise<StoredRepository[]> {
  return selectRepositories(db, installation).where("held_back", "=", true).execute();
}

export function repositoriesOf(db: Database, installation: number): Promise<StoredRepository[]> {
  return selectRepositories(db, installation).execute();
}

function selectRepositories(db: Database, installation: number) {
  return db
    .selectFrom("repositories")
    .select(["id", "owner", "name as repo"])
    .where("installation_id", "=", installation);
}
