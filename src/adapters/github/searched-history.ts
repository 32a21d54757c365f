import type { Octokit } from "@octokit/rest";
import { z } from "zod";
import type { EarlierIssues } from "../../advice/repository.js";
import { sameName } from "../../common/names.js";
import type { RepoRef } from "../../common/references.js";
import { fullName } from "../../common/references.js";
import { type ArchivedIssue, archivedSchema } from "../../history/archive.js";
import { digestMarkerIn } from "../../history/digest-marker.js";
import { MemoryHistory } from "../../history/memory.js";
import { pastIssueOf } from "../../history/past-issue.js";
import { similarIssues } from "../../history/related.js";
import { searchWords } from "../../history/search-words.js";
import { termsOf } from "../../history/terms.js";
import { bundledKnowledge } from "../files/knowledge.js";
import { readEnding } from "./fix.js";
import { PER_PAGE } from "./thread.js";

/** GitHub takes five operators in a search. */
const MAX_WORDS = 6;

/**
 * A history for runs without a database: what GitHub's search finds, and the latest issues, which show what is common
 * in this repository and include those that the search hasn't caught up with.
 */
export function searchedHistory(github: Octokit, ref: RepoRef): EarlierIssues {
  async function candidates(words: string[]): Promise<ArchivedIssue[]> {
    const { owner, repo } = ref;
    const anyWord = words
      .slice(0, MAX_WORDS)
      .map((word) => `"${word}"`)
      .join(" OR ");
    // Advanced search binds AND closer than OR, which without brackets would look in all of GitHub.
    const q = `repo:${fullName(ref)} is:issue in:title,body (${anyWord})`;
    const search = { q, advanced_search: "true", per_page: PER_PAGE };
    const found = anyWord ? (await github.request("GET /search/issues", search)).data.items : [];
    const { data: latest } = await github.issues.listForRepo({ owner, repo, state: "all", per_page: PER_PAGE });
    const issues = z.array(archivedSchema).parse([...latest, ...found]);
    const own = issues.filter(
      (issue) => !issue.isPullRequest && !digestMarkerIn(issue.body) && sameName(issue.repo ?? null, fullName(ref)),
    );
    return [...new Map(own.map((issue) => [issue.number, issue])).values()];
  }

  const readTerms = ({ title, body }: ArchivedIssue) => termsOf({ title, body }, bundledKnowledge());

  return {
    async similarTo(issue, text) {
      const { terms, errors } = termsOf(text, bundledKnowledge());
      const history = new MemoryHistory();
      for (const other of await candidates(searchWords(text.title, errors))) {
        if (other.number < issue.number) history.add(pastIssueOf(other, fullName(ref)), readTerms(other).terms);
      }
      return similarIssues({ ...issue, terms }, history);
    },

    endingOf: async (issue) =>
      issue.outcome.state === "unknown" ? readEnding(github, { ...ref, ...issue }) : issue.outcome,

    async errorsWith(words) {
      return (await candidates(words)).map((issue) => ({
        ...pastIssueOf(issue, fullName(ref)),
        errors: readTerms(issue)
          .errors.map(({ text }) => text)
          .join("\n"),
      }));
    },
  };
}
