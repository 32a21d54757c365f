import { errorsWith, historyFor } from "../adapters/store/history/read.js";
import type { Database } from "../adapters/store/store.js";
import type { EarlierIssues } from "../advice/repository.js";
import { similarIssues } from "../history/related.js";
import type { Parser } from "./parser.js";

/** Bound to one repository's id, so that nothing can cross from another, whatever name a caller gives. */
export function storedHistory(db: Database, repository: number, readTerms: Parser["readTerms"]): EarlierIssues {
  return {
    async similarTo(issue, text) {
      const history = await historyFor(db, repository, issue.number);
      return history && similarIssues({ ...issue, terms: (await readTerms(text)).terms }, history);
    },
    errorsWith: (words) => errorsWith(db, repository, words),
  };
}
