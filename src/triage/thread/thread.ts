import type { Account } from "../../common/references.js";

/** Times are milliseconds since the epoch. */
export interface Issue {
  /** `owner/name`. */
  repo: string;
  number: number;
  url: string;
  title: string;
  body: string;
  author: Account;
  /** GitHub calls its author an owner, a member or a collaborator. A hint, which gives no rights. */
  byInsider: boolean;
  isPullRequest: boolean;
  open: boolean;
  locked: boolean;
  labels: string[];
  assignees: string[];
  milestone: string | null;
  type: string | null;
  upvotes: number;
  hasComments: boolean;
  createdAt: number;
  updatedAt: number;
  closedAt: number | null;
}

export interface Comment {
  /** Later comments have greater ids. */
  id: number;
  url: string;
  author: Account;
  body: string;
  createdAt: number;
  updatedAt: number;
}

export interface IssueEvent {
  /** GitHub's name for it: `labeled`, `closed`, `cross-referenced` and so on. */
  type: string;
  actor: Account;
  label: string | null;
  at: number;
}

/** An issue as it is now. Comments and events are oldest first. */
export interface Thread extends Issue {
  comments: Comment[];
  events: IssueEvent[];
}
