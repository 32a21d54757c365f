import type { Entry } from "../knowledge/entry.js";
import type { CommitPlace } from "../knowledge/releases.js";
import type { Report } from "../report/types.js";

/** Plain data throughout, so that it can cross to and from a worker thread. */
export interface Diagnosis {
  type: Report["type"];
  /** Ids of the packs that applied, the most specific first. */
  packs: string[];
  /** By component id. */
  versions: Record<string, Version>;
  /** By component id: the latest version before that one which the reporter says worked. */
  workedBefore: Record<string, Version>;
  /** Best first. */
  findings: Finding[];
  /** Only on request, and when nothing matched: the entries that are closest by their words. */
  closest: Entry[];
  notices: Notice[];
  /** What would help and isn't in the report. Empty for feature requests and docs issues. */
  missing: Missing[];
  /** Set when the reporter uses a managed service. */
  managed: { name: string; support: string } | null;
  /** The posts and files that hold what is surely a live credential, named as in `Evidence`. */
  credentialsIn: string[];
  /** By component: the commit that the reporter runs, where a verdict needs it and no table has it. */
  unplacedCommits: Record<string, string>;
}

export interface Version {
  /** The component's name for people. */
  label: string;
  /** No `v`, no vendor suffix. For a commit, the release at or before it, or null if the commit is unknown. */
  version: string | null;
  raw: string;
  source: "stated" | "log" | "image-tag" | "commit";
  /** For a commit between two releases: the first release that contains it, or null if none does yet. */
  before?: string | null | undefined;
}

export type Confidence = "likely" | "possible";

export interface Finding {
  entry: Entry;
  confidence: Confidence;
  /** A maintainer named it as the cause. */
  pinned: boolean;
  verdict: "upgrade" | "regression" | "version-unknown" | null;
  upgradeTo: string | null;
  /** What the verdict rests on; null without a verdict. */
  release: ReleaseAdvice | null;
  evidence: Evidence[];
}

export interface ReleaseAdvice {
  /** The component's id and its name for people. */
  component: string;
  label: string;
  /** The version that the evidence was reported with. */
  reported: Version | null;
  fixedIn: string[];
  /** The guides for required upgrade stops between the two. */
  stops: { note: string; guide: string }[];
}

export interface Evidence {
  /** Short, and already redacted. */
  text: string;
  /** `title`, `body`, `comment 2`, or a file's name. */
  in: string;
  line: number;
  count: number;
  from: "log" | "words" | "field" | "screenshot";
  /** It stands outside any log record or fence. */
  inProse?: boolean | undefined;
}

export interface Notice {
  id: "unsupported-version" | "withdrawn-release" | "unsupported-release" | "worked-before";
  text: string;
  source: string;
}

export interface Missing {
  id: string;
  what: string;
  command: string | null;
}

export interface DiagnoseOptions {
  /** Packs to apply, in place of those that the repository or the report's markers select. */
  packs?: string[] | undefined;
  /** Ids or aliases of entries to leave out: turned off, or withdrawn from this issue. */
  without?: string[] | undefined;
  /** The id or alias of an entry that is the cause, matched or not. */
  pinned?: string | undefined;
  /** Findings below this confidence are left out. */
  atLeast?: Confidence | undefined;
  /** Ask for the version that the repository's bug form asks for. */
  askWithoutPack?: boolean | undefined;
  /** Look for the closest entries if none matches. */
  withClosest?: boolean | undefined;
  /** By component: what the reporter has typed over the version that was read. Empty for "unknown". */
  versions?: Record<string, string> | undefined;
  /** Commits that the packs' tables don't know, by the hash as it was typed. */
  commits?: Record<string, CommitPlace> | undefined;
  /** Releases that the packs' tables may lack, by component. */
  tags?: Record<string, string[]> | undefined;
}
