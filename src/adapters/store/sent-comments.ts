import { sql } from "kysely";
import { HOUR } from "../../common/time.js";
import type { Posted } from "../../triage/thread/marker.js";
import type { SentComment, SentComments } from "../github/lag.js";
import { batched } from "./batched.js";
import { describeTarget, type Target } from "./job.js";
import { readPosted, rememberPosted } from "./posted-comments.js";
import type { Database } from "./store.js";

/** What was sent to each issue, for whichever replica looks at that issue next. */
export class StoredSentComments {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async on(target: Target): Promise<SentComments> {
    const asked: Asked = { target, last: undefined, posted: {} };
    await this.#read([asked]);
    return {
      last: asked.last,
      posted: asked.posted,
      record: (comment) => this.record(target, comment),
      remember: (posted) => this.#remember([{ target, posted }]),
    };
  }

  record(target: Target, { id, until }: SentComment): Promise<void> {
    return this.#write([{ issue: keyOf(target), installation: target.installation, id, until }]);
  }

  async forgetOld(): Promise<void> {
    await this.#db
      .deleteFrom("sent_comments")
      .where("until", "<", Date.now() - HOUR)
      .execute();
  }

  readonly #read = batched(async (batch: Asked[]) => {
    const issues = batch.map(({ target }) => keyOf(target));
    const rows = await this.#db.selectFrom("sent_comments").selectAll().where("issue", "in", issues).execute();
    const posted = await readPosted(
      this.#db,
      batch.map(({ target }) => target),
    );
    for (const [index, asked] of batch.entries()) {
      asked.last = rows.find(({ issue }) => issue === issues[index]);
      asked.posted = posted[index] ?? {};
    }
  });

  readonly #remember = batched((batch: { target: Target; posted: Posted }[]) => rememberPosted(this.#db, batch));

  // The join leaves out an installation that was removed meanwhile.
  readonly #write = batched(async (batch: (SentComment & { issue: string; installation: number | undefined })[]) => {
    const rows = [...new Map(batch.map((row) => [row.issue, row])).values()];
    await sql`
      insert into sent_comments (issue, installation_id, id, until)
      select sent.* from json_to_recordset(${JSON.stringify(rows)}::text::json)
        as sent(issue text, installation bigint, id bigint, until bigint)
      join installations on installations.id = sent.installation
      on conflict (issue) do update set id = excluded.id, until = excluded.until
    `.execute(this.#db);
  });
}

interface Asked {
  target: Target;
  last: SentComment | undefined;
  posted: Posted;
}

function keyOf(target: Target): string {
  return describeTarget(target).toLowerCase();
}
