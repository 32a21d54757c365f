import type { Generated } from "kysely";
import type { Ending } from "../../../history/types.js";

/** The index of each repository's issues. Times that come from GitHub are milliseconds since the epoch. */
export interface HistoryTables {
  histories: {
    repository_id: number;
    size: Generated<number>;
    /** The first pass over the issues has ended, and their postings are written. */
    complete: Generated<boolean>;
    /** This pass has read whatever changed before then. */
    read_to: Generated<number>;
    /** Now and then all issues are read again, which finds those that left without a webhook. */
    pass: Generated<number>;
    pass_began_at: Generated<Date>;
    /** Deleted and transferred issues, which a page that was fetched earlier must not bring back. */
    removed: Generated<number[]>;
  };
  history_issues: {
    repository_id: number;
    number: number;
    created_at: number;
    /** A hash of what was indexed. */
    revision: string;
    closed_at: number | null;
    /** The last pass that saw it. */
    pass: number;
    /** Of its best match; worked out only for the latest issues. */
    best_score: number | null;
    ending: Ending["state"];
    fixed_by: string | null;
    title: string;
    url: string;
    /** A hash of the login. */
    author: string | null;
    errors: string;
    terms: Uint8Array;
  };
  history_terms: {
    repository_id: number;
    term: number;
    count: number;
    postings: Uint8Array;
  };
  /** The postings of rare terms, which have no row in `history_terms`. */
  history_blocks: {
    repository_id: number;
    block: number;
    postings: Uint8Array;
  };
}
