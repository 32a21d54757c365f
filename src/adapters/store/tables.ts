import type { Generated } from "kysely";
import type { SentComment } from "../github/lag.js";
import type { HistoryTables } from "./history/tables.js";

/** Everything here hangs off an installation by `on delete cascade`, so that deleting that row leaves nothing. */
export interface Tables extends HistoryTables {
  installations: {
    id: number;
    /** Null until GitHub has been asked. */
    installed_at: Date | null;
    /** When its repositories were last listed. */
    listed_at: Date | null;
    /** A rate limit holds until then. */
    paused_until: Date | null;
    /** The last hour's, oldest first, in milliseconds since the epoch. */
    recent_writes: Generated<number[]>;
  };
  repositories: {
    id: number;
    installation_id: number;
    owner: string;
    name: string;
    /** Null if it came with the installation. */
    added_at: Date | null;
    /** Whatever changed before this has been queued. */
    caught_up_to: Date | null;
    /** The ETag of GitHub's answer that nothing has changed. */
    quiet_etag: string | null;
    /** An issue was left alone because the settings were broken. */
    held_back: Generated<boolean>;
    swept_at: Date | null;
    /** No sweep is needed before then, unless something changes. */
    sweep_due_at: Date | null;
    /** The last push to the default branch, which may have changed the settings. */
    pushed_at: Date | null;
    /** The last push to any branch or tag, which every replica's clone has to fetch. */
    any_push_at: Date | null;
    /** Hashes of the entries, settings and tags that the last refresh began with. */
    refresh_revision: string | null;
    /** The number of the last issue that it looked at. Null once it is through. */
    refreshed_to: number | null;
    /** Null while it has no digest, or the job for it is queued. */
    digest_due_at: Date | null;
    /** `DigestCounts`, as JSON. */
    digest_counts: string | null;
  };
  swept_issues: {
    repository_id: number;
    number: number;
    revision: string;
    /** In milliseconds since the epoch. Null for an issue that is spared. */
    due_after: number | null;
  };
  sent_comments: SentComment & {
    /** `owner/name#12`, in lower case. */
    issue: string;
    installation_id: number;
  };
  posted_comments: {
    repository_id: number;
    number: number;
    /** The marker's. */
    kind: string;
    /** When the last one was posted, in milliseconds since the epoch. */
    at: number;
  };
  /** pg-boss's own table, for the few questions that its API doesn't answer. */
  "pgboss.job": {
    id: string;
    name: string;
    state: string;
    data: unknown;
    start_after: Date;
    heartbeat_on: Date | null;
  };
}
