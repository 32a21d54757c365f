/** A final release. Its tag is `v1.2.3` or `1.2.3`, and `version` is the latter. */
export interface Release {
  version: string;
  tag: string;
  commit: string;
  date: number;
}

export interface Commit {
  hash: string;
  parents: string[];
  /** When it was committed, not when it was written. */
  date: number;
  subject: string;
  body: string;
}

export interface Branch {
  name: string;
  commit: string;
}

/** What a commit does to one file, against its first parent. */
export interface FileChange {
  path: string;
  added: string[];
  removed: string[];
}

/** Commits by their full hashes. */
export interface LogRange {
  /** These and their ancestors; by default, every branch and release. */
  to?: string[] | undefined;
  /** Less these and their ancestors. */
  not?: string[] | undefined;
  /** Only those that change this file or folder. */
  path?: string | undefined;
  /** Keeps each branch's commits together, where by default they are mixed by date. */
  byBranch?: boolean | undefined;
}

/** Git's glob patterns, which are never a reporter's text. */
export interface FileFilter {
  include: string[];
  exclude: string[];
}

export interface FoundLine {
  path: string;
  line: number;
  text: string;
}

/** A clone of one repository. A `commit` is a full hash. Any other text is taken literally, so it may be a reporter's. */
export interface Git {
  /** The same clone without the commits and tags made after this time. */
  asOf(time: number): Git;
  /** Lowest version first. */
  releases(): Promise<Release[]>;
  /** As of a date, only those that have not moved since. */
  branches(): Promise<Branch[]>;
  /** The newest commit of the default branch. */
  head(): Promise<Commit | undefined>;
  /** By a tag's name, or by 7 or more characters of a hash. */
  resolve(name: string): Promise<Commit | undefined>;
  /** Newest first, and no parent before its children. */
  log(range?: LogRange): Promise<Commit[]>;
  read(commit: string, path: string): Promise<string | undefined>;
  /** One file at many commits, in one call. */
  readEach(commits: string[], path: string): Promise<(string | undefined)[]>;
  /** By commit. With `files`, as paths or as patterns, only what they do to those. */
  diffs(commits: string[], files?: string[] | FileFilter): Promise<Map<string, FileChange[]>>;
  files(commit: string): Promise<string[]>;
  /** The lines that hold any of the phrases. */
  grep(commit: string, phrases: string[], files: FileFilter): Promise<FoundLine[]>;
}

/** The clone of `owner/name`, if there is one. Without a name, that of the repository that the report is about. */
export type Clones = (repo: string | undefined) => Promise<Git | undefined>;
