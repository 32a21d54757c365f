import compare from "semver/functions/compare.js";
import valid from "semver/functions/valid.js";
import type { ArchivedComment, ResolvedIssue } from "../../history/archive.js";
import { errorLines, withoutExplained } from "../../history/error-lines.js";
import { issueUrl } from "../../history/past-issue.js";
import { tellingWords } from "../../history/signature.js";
import type { PastErrors } from "../../history/types.js";
import type { Knowledge } from "../../knowledge/knowledge.js";
import { diagnose, reportOf } from "../../matchers/diagnose.js";
import { fixedLineOf, type ReleaseLine } from "../../matchers/release-line.js";
import type { Diagnosis } from "../../matchers/types.js";
import type { IssueText } from "../../report/types.js";
import { isReporter } from "../../triage/thread/reporter-text.js";
import { type Claim, claimsIn, pullUrl, spokenIn } from "../../triage/thread/resolution.js";
import { candidatesOf, choose } from "./choose.js";
import { exampleOf, type Facts } from "./draft.js";

export interface DraftInput {
  thread: ResolvedIssue;
  /** The reporter's own words and files. */
  report: IssueText;
  diagnosis: Diagnosis;
  knowledge: Knowledge;
  /** Earlier issues that have any of these words; undefined where there is no history to ask. */
  past(words: string[]): Promise<PastErrors[] | undefined>;
  /** What closed the issue and, if `inRepo` is its own repository, the first release that has it. */
  closing(inRepo: string | undefined): Promise<{ url: string; release?: string | undefined } | undefined>;
}

export interface EntryDraft extends Facts {
  /** The other issues that it would have matched; undefined without a history. */
  matched: PastErrors[] | undefined;
}

export const NO_ERROR_LINE =
  "the report has no error line that would tell this fault from others, so a draft would match nothing or too much";

/** Words that stand between "fixed" and the project's own version. Any other may name a dependency. */
const BEFORE_OWN_RELEASE = new Set(
  `in with since of by and or to for from release releases version versions tag released upcoming next latest chart
  at also is as into`.split(/\s+/),
);
const MAX_COMMENTS = 10;
const ADVICE =
  /\b(?:work-?around|solution|solved|fix(?:ed|es)?|resolved|turn(?:s|ed) out|root cause|caused by|the (?:problem|issue|cause) (?:is|was)|you (?:need|have|must|should|can)|need(?:s|ed)? to|make sure|upgrad\w+|set(?:ting)?|add(?:ed|ing)?|remov\w+|did the trick)\b/i;

/** Undefined when the report has no usable error line. */
export async function draftEntry({
  thread,
  report,
  diagnosis,
  knowledge,
  past,
  closing,
}: DraftInput): Promise<EntryDraft | undefined> {
  const errors = errorLines(reportOf(report, knowledge));
  const others = thread.comments.filter(({ author }) => !isReporter(thread, author));
  const talk = spokenIn(others)
    .map(({ comment }) => comment.body.slice(0, 4000))
    .slice(-MAX_COMMENTS)
    .join("\n");
  // Harmless lines stand in many reports, unless one is what this report is about.
  const harmless = diagnosis.findings.filter(({ entry }) => entry.kind === "noise");
  const telling = candidatesOf(report, withoutExplained(errors, harmless), talk);
  const candidates = telling.length > 0 ? telling : candidatesOf(report, errors, talk);
  if (candidates.length === 0) return undefined;

  const words = candidates.flatMap(({ signature }) => tellingWords(signature.clauses.join(" ")).slice(0, 1));
  const earlier = (await past([...new Set(words)]))?.filter(({ number }) => number !== thread.number);
  const { chosen, matched } = choose(candidates, earlier);

  const line = fixedLineOf(diagnosis, knowledge, thread.repo);
  const version = diagnosis.versions[line.component];
  const claims = claimsIn(thread.comments);
  const stated = claims.map((claim) => releasesOf(claim, line)).find((releases) => releases.length > 0);
  const closed = await closing(stated ? undefined : line.repo);
  const releases = stated ?? (closed?.release ? [closed.release] : undefined);
  const pull = claims.find((claim) => claim.pull)?.pull;
  const home = thread.url ?? (thread.repo && issueUrl(thread.repo, thread.number ?? 0));
  const resolving = resolvingComment(thread, claims);
  return {
    title: thread.title,
    url: thread.url ?? (thread.repo && thread.number ? home : undefined),
    chosen,
    version,
    overrides: rivalsOf({ chosen, version }, knowledge),
    fixed: releases && { [line.key]: releases },
    fixedBy: closed?.url ?? (pull && home ? pullUrl(pull, home) : undefined),
    resolution: resolving && { words: adviceIn(resolving), url: resolving.url },
    matched: earlier && matched,
  };
}

function rivalsOf(facts: Pick<Facts, "chosen" | "version">, knowledge: Knowledge): string[] {
  // A failure that was ignored must not hide one that wasn't.
  if (facts.chosen.some(({ line }) => line.ignored)) return [];
  return diagnose({ title: "", body: exampleOf(facts) }, knowledge)
    .findings.filter(({ entry, confidence }) => confidence === "likely" && !entry.fallback && entry.kind !== "noise")
    .map(({ entry }) => entry.id);
}

function releasesOf({ releases }: Claim, { component, key }: ReleaseLine): string[] {
  const isOwn = (word: string) =>
    word === "" || BEFORE_OWN_RELEASE.has(word) || word.includes(component) || word === key;
  // "containerd 1.6.2 and 1.7.1" are both containerd's.
  const foreign = releases.findIndex(({ after }) => !isOwn(after));
  const own = releases.slice(0, foreign < 0 ? undefined : foreign).map(({ version }) => version);
  return [...new Set(own.filter((version) => valid(version)))].sort(compare);
}

/** The one that names the fix; or else the last that gives advice, from the project's own people if any does. */
function resolvingComment(thread: ResolvedIssue, [claim]: Claim[]): ArchivedComment | undefined {
  if (claim) return claim.comment;
  const statements = spokenIn(thread.comments).filter(({ words }) => !words.endsWith("?"));
  const advice = statements.filter(({ words }) => ADVICE.test(words));
  const isLong = ({ words }: { words: string }) => words.length >= 40;
  return (
    advice.findLast(({ comment }) => comment.byInsider) ??
    advice.findLast(isLong) ??
    statements.findLast((each) => isLong(each) && !isReporter(thread, each.comment.author))
  )?.comment;
}

/** Without quotations, commands and mentions, which belong to that conversation. Code stays. */
function adviceIn({ body }: ArchivedComment): string {
  return body
    .slice(0, 8000)
    .replace(/<!--[\s\S]*?(?:-->|$)|^(?:>.*|\/[a-z-]+(?:[ \t].*)?)\r?$/gm, "")
    .replace(/(?<=^|\s)@[\w-]+(?:\/[\w-]+)?[,:]? ?/g, "")
    .replace(/(?:\r?\n){3,}/g, "\n\n");
}
