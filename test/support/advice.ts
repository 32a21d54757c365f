import { shownFindings } from "../../src/advice/causes/findings.js";
import type { EarlierIssues } from "../../src/advice/repository.js";
import { commentFor } from "../../src/comment/advice.js";

/** The comment for a diagnosis that a test has made itself. */
export function commentOf(diagnosis, { related = [], unread = [], footer = undefined } = {}) {
  const { credentialsIn: credentials, notices, missing: questions } = diagnosis;
  const items = { credentials, causes: shownFindings(diagnosis), notices, origin: [], related, questions };
  return commentFor({ diagnosis, items, files: { unread } }, footer);
}

/** A history in which every report matches these issues, each strongly or just well enough to be listed. */
export function historyWith(issues): () => EarlierIssues {
  const matches = issues.map(({ strong, ...issue }) => ({ issue, score: strong ? 1 : 0.21 }));
  return () => ({ similarTo: async () => ({ matches, bestScores: [] }) });
}
