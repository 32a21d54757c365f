import { digestMarkerIn } from "../../history/digest-marker.js";
import type { Settings } from "../../settings/schema.js";
import { isSelf } from "./accounts.js";
import type { Issue } from "./thread.js";

export const DIGEST_TITLE = "Triage digest";

/** The bot keeps its digest in this issue. A maintainer can change the title or the body, and it still is the one. */
export function isDigestIssue(issue: Issue, identity: string, settings: Settings): boolean {
  if (issue.isPullRequest || !isSelf(issue.author, identity, settings)) return false;
  if (digestMarkerIn(issue.body)) return true;
  // Other workflows write under the Action's login, and a person under their own token's.
  const isShared = !issue.author.isBot || issue.author.login === "github-actions[bot]";
  return !isShared && issue.title === DIGEST_TITLE;
}
