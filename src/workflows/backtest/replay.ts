import { reasonsToComment, withItems } from "../../advice/advice.js";
import { advise } from "../../advice/advise.js";
import type { AdvisorId } from "../../advice/advisors.js";
import type { EarlierIssues, Repository } from "../../advice/repository.js";
import type { ArchivedComment, ArchivedIssue } from "../../history/archive.js";
import type { ErrorLine } from "../../history/error-lines.js";
import { MemoryHistory } from "../../history/memory.js";
import { pastIssueOf } from "../../history/past-issue.js";
import { type SimilarIssue, similarIssues, wasOpen } from "../../history/related.js";
import { termsOf } from "../../history/terms.js";
import { withoutTestOutput } from "../../history/test-output.js";
import type { Ending, PastIssue, RelatedIssue } from "../../history/types.js";
import type { Diagnosis } from "../../matchers/types.js";
import { clonesAsOf } from "../../source/codebase.js";
import { closingCommits } from "../../source/fixes/closing.js";
import { linkToFix } from "../../source/fixes/fix.js";
import { pullOf } from "../../source/fixes/messages.js";
import { firstComment } from "./first-comment.js";
import { withdrawnIn } from "./withdrawn.js";

/** A comment that does several of these counts as the first. */
export const RESPONSES = ["answered", "asked", "linked", "silent"] as const;
export type Response = (typeof RESPONSES)[number];

export interface Replayed {
  issue: PastIssue;
  /** Its `missing` holds only what the comment asks for. */
  diagnosis: Diagnosis;
  comment: string | null;
  response: Response;
  /** Why the bot would have kept out of it, whatever it says. */
  excluded: string | undefined;
  /** The best matches, and whether the comment lists them. */
  related: { number: number; shown: boolean }[];
  errors: ErrorLine[];
  /** Ids of the entries that were later withdrawn from it with `/diagnose wrong`. */
  withdrawn: string[];
}

export interface ReplaySource {
  repo: string | undefined;
  /** Its history is the replay's own. */
  repository: Repository;
  commentsOf(issue: ArchivedIssue): Promise<ArchivedComment[]>;
  /** Asked only about closed issues that a comment may list. */
  endingOf(issue: ArchivedIssue): Promise<Ending>;
}

const MAX_RELATED = 10;

/** Oldest first. Each issue is seen as it was opened: without comments, and knowing only what came before. */
export async function* replay(issues: ArchivedIssue[], source: ReplaySource): AsyncGenerator<Replayed> {
  const history = new MemoryHistory();
  const byNumber = new Map(issues.map((issue) => [issue.number, issue]));

  const { settings, knowledge } = source.repository.profile;

  /** How a listed issue had ended at that time. */
  async function endingAt(time: number, { number, outcome }: RelatedIssue): Promise<Ending> {
    const earlier = byNumber.get(number);
    if (!earlier || wasOpen(earlier, time)) return { state: "open" };
    const ending = outcome.state === "unknown" ? await source.endingOf(earlier) : outcome;
    return (ending.state === "unknown" && (await endingInClone(earlier, time, source))) || ending;
  }

  for (const archived of issues.toSorted((a, b) => a.createdAt - b.createdAt || a.number - b.number)) {
    const issue = pastIssueOf(archived, source.repo);
    const text = { repo: source.repo, title: archived.title, body: archived.body, labels: archived.labels };
    const { terms, errors } = termsOf(text, knowledge());
    const similar = await similarIssues({ ...issue, terms }, history);
    history.add(issue, terms, similar.matches[0]?.score ?? 0);

    const earlier: EarlierIssues = {
      similarTo: async () => similar,
      endingOf: (related) => endingAt(issue.createdAt, related),
    };
    const git = source.repository.git && clonesAsOf(source.repository.git, issue.createdAt);
    const all = await advise(text, { ...source.repository, history: earlier, git }, { issue: archived });
    const { comment, asks, excluded } = firstComment(archived, all, source.repository.profile);
    const advice = asks ? all : withItems(all, { questions: [] });
    const response = comment ? responseOf(reasonsToComment(advice)) : "silent";
    const listed = response === "silent" ? [] : advice.items.related;

    const diagnosis = { ...advice.diagnosis, missing: advice.items.questions };
    const comments = diagnosis.findings.length > 0 ? await source.commentsOf(archived) : archived.comments;
    yield {
      issue,
      diagnosis,
      comment,
      response,
      excluded,
      related: mentionsOf(similar.matches, listed),
      errors: withoutTestOutput(errors, archived.body),
      withdrawn: withdrawnIn({ ...archived, comments }, diagnosis, settings),
    };
  }
}

/** An export doesn't say what closed an issue, but the clone may. */
async function endingInClone(issue: ArchivedIssue, time: number, source: ReplaySource): Promise<Ending | undefined> {
  const { repo, repository } = source;
  const git = repo && repository.profile.settings.source && (await repository.git?.(repo));
  const commits = git ? await closingCommits(git, issue.number, issue.closedAt) : [];
  const commit = commits.find(({ date }) => date <= time);
  return repo && commit ? { state: "fixed", by: linkToFix(repo, { pull: pullOf(commit), commit }) } : undefined;
}

function responseOf(reasons: AdvisorId[]): Response {
  if (reasons.some((id) => id !== "questions" && id !== "related")) return "answered";
  if (reasons.includes("questions")) return "asked";
  return "linked";
}

function mentionsOf(matches: SimilarIssue[], listed: RelatedIssue[]): Replayed["related"] {
  const best = matches.slice(0, MAX_RELATED).map(({ issue }) => issue.number);
  const shown = listed.map(({ number }) => number);
  return [...new Set([...best, ...shown])].map((number) => ({ number, shown: shown.includes(number) }));
}
