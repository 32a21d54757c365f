import { sql } from "kysely";
import type { Posted } from "../../triage/thread/marker.js";
import type { Target } from "./job.js";
import type { Database } from "./store.js";

/** Notes what the bot has posted on these issues, so that a comment that is missing later is known to be deleted. */
export async function rememberPosted(db: Database, issues: { target: Target; posted: Posted }[]): Promise<void> {
  const rows = issues.flatMap(({ target, posted }) =>
    Object.entries(posted).map(([kind, at]) => ({ ...keyOf(target), kind, at })),
  );
  if (rows.length === 0) return;
  // The join leaves out a repository that was removed meanwhile.
  await sql`
    insert into posted_comments (repository_id, number, kind, at)
    select repository, number, kind, max(at) from json_to_recordset(${JSON.stringify(rows)}::text::json)
      as posted(repository bigint, number integer, kind text, at bigint)
    join repositories on repositories.id = posted.repository
    group by repository, number, kind
    on conflict (repository_id, number, kind) do update set at = greatest(posted_comments.at, excluded.at)
  `.execute(db);
}

/** In the order of the targets. */
export async function readPosted(db: Database, targets: Target[]): Promise<Posted[]> {
  const asked = targets.map((target, place) => ({ ...keyOf(target), place }));
  const { rows } = await sql<{ place: number; kind: string; at: number }>`
    select place, kind, at from json_to_recordset(${JSON.stringify(asked)}::text::json)
      as asked(repository bigint, number integer, place integer)
    join posted_comments on repository_id = asked.repository and posted_comments.number = asked.number
  `.execute(db);
  return targets.map((_, index) =>
    Object.fromEntries(rows.filter(({ place }) => place === index).map(({ kind, at }) => [kind, at])),
  );
}

function keyOf({ repository, number }: Target) {
  return { repository: repository?.id, number };
}
