/** The reporter's own words: no bystander's comment, and no bot's. */
export interface IssueText {
  /** `owner/name`. */
  repo?: string | undefined;
  title: string;
  body: string;
  labels?: string[] | undefined;
  /** Oldest first. */
  comments?: string[] | undefined;
  files?: AttachedText[] | undefined;
  /** Files that couldn't be read, each as `name (reason)`. */
  unread?: string[] | undefined;
}

/** The text of an attachment, a gist or a screenshot. */
export interface AttachedText {
  name: string;
  text: string;
  /** Read by OCR, so single characters can be wrong. */
  screenshot?: boolean | undefined;
  /** The index of the comment that links it; absent for the opening post. */
  comment?: number | undefined;
}

export interface Report {
  /** `other` is a report that follows no known template and carries no telling label. */
  type: "bug" | "feature" | "docs" | "other";
  /** The project's own work, such as a flaky test or a cleanup. */
  isTask: boolean;
  posts: Post[];
}

/** The title, the body, one comment or one file. */
export interface Post {
  /** `title`, `body`, `comment 2`, or a file's name. */
  in: string;
  origin: "title" | "body" | "comment" | "file" | "screenshot";
  /** When it was said: 0 for the opening post, 1 for the first comment. */
  turn: number;
  /** Of the first 256 KB. The rest is only in `records`. */
  lines: Line[];
  /** Everything that was written, prose too, cut into records. */
  records: LogRecord[];
  /** The reporter's own prose. */
  sentences: Sentence[];
  documents: Document[];
  /** The addresses of images and of other links. */
  images: string[];
  links: string[];
}

/** A line without Markdown's and the terminal's decoration. HTML comments and boilerplate are gone. */
export interface Line {
  text: string;
  /** From 1, in the post as it was written. */
  number: number;
  fenced: boolean;
  /** The heading or form label above it, in lower case; empty before the first. */
  section: string;
  /** The first line after a blank one, a heading or a fence. */
  opensBlock: boolean;
}

export type LogFormat = "json" | "journald" | "klog" | "event" | "ansible" | "systemd" | "panic" | "console" | "text";

export interface LogRecord {
  /** `text` is whatever no log format claims: prose, manifests, a tool's plain output. */
  format: LogFormat;
  /** The whole record, with escapes undone; its lines are joined by line feeds. */
  text: string;
  /** What it says, without time, host or other prefix. */
  message: string;
  /** Milliseconds since the epoch. Formats that print no year get the same arbitrary one. */
  time?: number | undefined;
  level?: "debug" | "info" | "warning" | "error" | undefined;
  /** Nested names are joined by dots: `NodeClaim.name`. */
  fields: Record<string, string>;
  /** Of its first occurrence. */
  line: number;
  /** How often it occurs, times and process ids aside. */
  count: number;
  /** An Ansible failure that was followed by `...ignoring`. */
  ignored: boolean;
}

export interface Sentence {
  text: string;
  line: number;
}

/** A manifest, values file, inventory or unit, or a fragment of one. */
export interface Document {
  /** In lower case. */
  kind: string | undefined;
  fields: Field[];
}

export interface Field {
  /** In lower case, without spaces or list positions: `spec.requirements[karpenter.sh/capacity-type].values`. */
  path: string;
  /** Empty for a key that only holds others. */
  value: string;
  line: number;
}
