import type { Account } from "../common/references.js";
import type { SimilarIssues } from "../history/related.js";
import type { Ending, PastErrors, RelatedIssue } from "../history/types.js";
import type { CommitPlace } from "../knowledge/releases.js";
import type { DiagnosisRequest } from "../matchers/request.js";
import type { Diagnosis } from "../matchers/types.js";
import type { AttachedText, IssueText } from "../report/types.js";
import type { Profile } from "../settings/config.js";
import type { Clones, Release } from "../source/git.js";

/** What advice can draw on. Hosts differ only in this: a missing member is something that the host can't read. */
export interface Repository {
  profile: Profile;
  /** Runs the matchers. The App does that on a thread for a large report. */
  diagnose(request: DiagnosisRequest): Promise<Diagnosis>;
  attachments?: ((text: IssueText) => Promise<Attachments>) | undefined;
  releases?: CurrentReleases | undefined;
  history?: EarlierIssues | undefined;
  git?: Clones | undefined;
}

/** The files that a report links. */
export interface Attachments {
  files: AttachedText[];
  /** What was left out, each as `name (reason)`. */
  unread: string[];
  /** Something was left out for a reason that may pass, so a finding that rested on a file should stand. */
  incomplete: boolean;
}

/** A project's releases as they are now, which a pack's table may trail. `repo` is `owner/name`. */
export interface CurrentReleases {
  /** Oldest first; empty if they can't be read. */
  tags(repo: string): Promise<Tag[]>;
  placeCommit(repo: string, hash: string): Promise<CommitPlace | undefined>;
  /** The first release that contains this very commit, and not a backport of it. */
  firstWith(repo: string, hash: string): Promise<string | undefined>;
  /** The commit by which a pull request landed. After a rebase, no commit's message says. */
  mergeOf(repo: string, pull: number): Promise<string | undefined>;
}

export type Tag = Pick<Release, "tag" | "version">;

/** An issue in the tracker, as against a pasted text. */
export interface FiledIssue {
  number: number;
  createdAt: number;
  url?: string | undefined;
  author?: Account | undefined;
  /** Undefined where an export doesn't say. */
  byInsider?: boolean | undefined;
}

/** The repository's other issues. Each call resolves to undefined while they can't be read, which is not "none". */
export interface EarlierIssues {
  similarTo(issue: FiledIssue, text: IssueText): Promise<SimilarIssues | undefined>;
  /** How a listed issue ended, where `similarTo` may not know. */
  endingOf?(issue: RelatedIssue): Promise<Ending | undefined>;
  /** Those whose error lines may have any of these words. */
  errorsWith?(words: string[]): Promise<PastErrors[] | undefined>;
}
