import { includesName } from "../../common/names.js";
import type { ArchivedIssue } from "../../history/archive.js";
import { citedIn } from "../../history/listing.js";
import type { PastIssue } from "../../history/types.js";
import { closingCommits } from "../../source/fixes/closing.js";
import { pullOf } from "../../source/fixes/messages.js";
import { isReporter } from "../../triage/thread/reporter-text.js";
import { claimsIn, spokenIn } from "../../triage/thread/resolution.js";
import type { Replayed, ReplaySource } from "./replay.js";

/** How the history tells that an earlier issue was about the same thing. */
export type Proof = "duplicate" | "same-fix";

/** The issues that had such an earlier one, by whether the comment linked it, only others, or none. */
export type LinkScore = { proof: Proof } & Record<"right" | "wrong" | "unlinked", PastIssue[]>;

export interface LinkScores {
  scores: LinkScore[];
  /** How many issues got links that the history can't judge. */
  unjudged: number;
}

const DUPLICATE_OF =
  /\b(?:duplicate[sd]?|dupe?)(?: issue)?(?: of| with| to| by)?[\s:]{1,3}(?:issue )?(?:#|\[#|https?:\/\/[^/\s]+\/([\w.-]+\/[\w.-]+)\/issues\/)(\d{1,9})\b/i;
const DOUBT = /\?\s*$|n['’]t\b|\b(?:not|if|whether|maybe|might|may|could|possibl[ey]|partial(?:ly)?)\b/i;

/** Compares the links with what became known later. `results` are oldest first. */
export async function scoreLinks(
  results: Replayed[],
  issues: ArchivedIssue[],
  source: ReplaySource,
): Promise<LinkScores> {
  const byNumber = new Map(issues.map((issue) => [issue.number, issue]));
  const linked = new Set(results.filter(({ related }) => related.some(({ shown }) => shown)));
  const unjudged = new Set(linked);

  /** Issues are about the same thing if they share a key. */
  async function score(proof: Proof, keysOf: (issue: ArchivedIssue) => Promise<string[]>): Promise<LinkScore> {
    const found: LinkScore = { proof, right: [], wrong: [], unlinked: [] };
    const earlier = new Map<string, number[]>();
    for (const result of results) {
      const issue = byNumber.get(result.issue.number);
      if (!issue) continue;
      const keys = [...new Set(await keysOf(issue))];
      const same = keys.flatMap((key) => earlier.get(key) ?? []);
      for (const key of keys) earlier.set(key, [...(earlier.get(key) ?? []), issue.number]);
      // The bot never links what the reporter has cited.
      const cited = same.length > 0 && citedIn({ text: `${issue.title}\n${issue.body}` });
      if (!cited || same.every((number) => cited.has(number)) || result.excluded) continue;
      const isRight = result.related.some(({ number, shown }) => shown && same.includes(number));
      found[isRight ? "right" : linked.has(result) ? "wrong" : "unlinked"].push(result.issue);
      unjudged.delete(result);
    }
    return found;
  }

  const scores = [
    await score("duplicate", async (issue) => [issue.number, ...(await originalsOf(issue, source))].map(String)),
    await score("same-fix", (issue) => fixesOf(issue, byNumber, source)),
  ];
  return { scores, unjudged: unjudged.size };
}

/** By the export's own field, or else by a comment such as GitHub's "Duplicate of #12". */
async function originalsOf(issue: ArchivedIssue, source: ReplaySource): Promise<number[]> {
  if (issue.duplicateOf) return [issue.duplicateOf];
  if (issue.closedAt === null) return [];
  // From GitHub, each issue's comments cost a call.
  const comments = issue.declined ? await source.commentsOf(issue) : issue.comments;
  const { maintainers } = source.repository.profile.settings;
  return spokenIn(comments)
    .filter(
      ({ comment: { author, byInsider } }) =>
        byInsider !== false || isReporter(issue, author) || includesName(maintainers, author?.login ?? null),
    )
    .flatMap(({ words }) => words.split(/(?<=[.!?])\s+|\n/))
    .flatMap((sentence) => {
      const [, repo, number] = DUPLICATE_OF.exec(sentence) ?? [];
      const isHere = !repo || includesName([repo], source.repo ?? null);
      return number && isHere && !DOUBT.test(sentence) ? [Number(number)] : [];
    });
}

/** By the clone, and by the comments that an export has. Asking GitHub about every closed issue would take hours. */
async function fixesOf(
  issue: ArchivedIssue,
  issues: Map<number, ArchivedIssue>,
  { repo, repository }: ReplaySource,
): Promise<string[]> {
  if (issue.closedAt === null) return [];
  const git = repository.profile.settings.source ? await repository.git?.(repo) : undefined;
  const commits = git ? await closingCommits(git, issue.number, issue.closedAt) : [];
  const [claimed] = claimsIn(issue.comments).flatMap(({ pull }) => {
    if (pull?.repo && !includesName([pull.repo], repo ?? null)) return `${pull.repo.toLowerCase()}#${pull.number}`;
    return pull && !issues.has(pull.number) ? String(pull.number) : [];
  });
  return [...commits.map((commit) => String(pullOf(commit) ?? commit.hash)), ...(claimed ? [claimed] : [])];
}
