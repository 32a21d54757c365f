import type { ResolvedIssue } from "../../history/archive.js";
import { errorLines, withoutExplained } from "../../history/error-lines.js";
import { issueUrl } from "../../history/past-issue.js";
import { tellingWords } from "../../history/signature.js";
import { withoutTestOutput } from "../../history/test-output.js";
import type { PastErrors } from "../../history/types.js";
import { type Knowledge, withOwnFiles } from "../../knowledge/knowledge.js";
import { anyonesErrorIn } from "../../matchers/check/generic.js";
import { checkLayer } from "../../matchers/check/index.js";
import { diagnose, reportOf } from "../../matchers/diagnose.js";
import { fixedLineOf } from "../../matchers/release-line.js";
import type { Diagnosis } from "../../matchers/types.js";
import type { IssueText } from "../../report/types.js";
import type { Clones } from "../../source/git.js";
import { isReporter } from "../../triage/thread/reporter-text.js";
import { claimsIn, spokenIn } from "../../triage/thread/resolution.js";
import { type Candidate, candidatesOf, choose } from "./choose.js";
import { entryText, exampleOf, type Facts } from "./draft.js";
import { type KnownFix, knownFix } from "./fix.js";
import { panicIn } from "./panic.js";
import { adviceIn, resolvingComment, wasClosedUnresolved, workaroundIn } from "./resolution.js";

export interface DraftInput {
  thread: ResolvedIssue;
  /** The reporter's own words and files. */
  report: IssueText;
  diagnosis: Diagnosis;
  knowledge: Knowledge;
  git?: Clones | undefined;
  /** Earlier issues that have any of these words; undefined where there is no history to ask. */
  past(words: string[]): Promise<PastErrors[] | undefined>;
  /** What closed the issue and, if `inRepo` is its own repository, the first release that has it. */
  closing(inRepo: string | undefined): Promise<Closing | undefined>;
}

interface Closing {
  url: string;
  release?: string | undefined;
  title?: string | undefined;
  description?: string | undefined;
}

export interface EntryDraft extends Facts {
  /** The other issues that it would have matched; undefined without a history. */
  matched: PastErrors[] | undefined;
}

/** Why there is no draft. It never holds the thread's own text. */
export interface Refusal {
  reason: string;
  /** More of the program's output could change that. */
  needsOutput?: boolean;
}

const NO_ERROR_LINE =
  "the report has no error line that would tell this fault from others, so a draft would match nothing or too much";
const MAX_COMMENTS = 10;

export async function draftEntry(input: DraftInput): Promise<EntryDraft | Refusal> {
  const { thread, diagnosis, knowledge } = input;
  const line = fixedLineOf(diagnosis, knowledge, thread.repo);
  const claims = claimsIn(thread.comments);
  const fix = await knownFix(input, claims, line);
  const resolving = resolvingComment(thread, claims);
  if (!fix.url && !fix.releases && wasClosedUnresolved(thread, resolving)) {
    return { reason: "the issue was closed unresolved: I found no merged fix, and no comment that settles it" };
  }

  const panic = panicIn(reportOf(input.report, knowledge), thread.repo);
  const candidates = panic ? [panic] : await errorCandidates(input, fix);
  if ("reason" in candidates) return candidates;
  const words = candidates.flatMap(({ signature }) => tellingWords(signature.clauses.join(" ")).slice(0, 1));
  const earlier = (await input.past([...new Set(words)]))?.filter(({ number }) => number !== thread.number);
  const { chosen, matched } = choose(candidates, earlier);

  const version = diagnosis.versions[line.component];
  const draft = {
    title: thread.title,
    url: thread.url ?? (thread.repo && thread.number ? issueUrl(thread.repo, thread.number) : undefined),
    chosen,
    isPanic: panic !== undefined,
    version,
    overrides: rivalsOf({ chosen, version }, knowledge),
    fixed: fix.releases?.length ? { [line.key]: fix.releases } : undefined,
    fixedBy: fix.url,
    change: fix.title ? { title: fix.title, summary: fix.summary } : undefined,
    workaround: fix.title && workaroundIn(thread),
    resolution: resolving && !fix.title ? { words: adviceIn(resolving), url: resolving.url } : undefined,
    matched: earlier && matched,
  };
  return passesCheck(draft, knowledge) ? draft : { reason: NO_ERROR_LINE, needsOutput: true };
}

async function errorCandidates(input: DraftInput, { summary = "", source }: KnownFix): Promise<Candidate[] | Refusal> {
  const { thread, report, diagnosis, knowledge } = input;
  const errors = withoutTestOutput(errorLines(reportOf(report, knowledge)), report.body);
  const others = thread.comments.filter(({ author }) => !isReporter(thread, author));
  const talk = spokenIn(others)
    .map(({ comment }) => comment.body.slice(0, 4000))
    .slice(-MAX_COMMENTS)
    .concat(summary)
    .join("\n");
  // Harmless lines stand in many reports, unless one is what this report is about.
  const harmless = diagnosis.findings.filter(({ entry }) => entry.kind === "noise");
  const telling = await candidatesOf(report, withoutExplained(errors, harmless), talk, source);
  const candidates = telling.length > 0 ? telling : await candidatesOf(report, errors, talk, source);
  if (candidates.length > 0) return candidates;

  const common = errors.map(({ text }) => anyonesErrorIn(text)).find(Boolean);
  const reason = `the report's only error, "${common}", could be anyone's, so a draft would match other faults`;
  return { reason: common ? reason : NO_ERROR_LINE, needsOutput: true };
}

function rivalsOf(facts: Pick<Facts, "chosen" | "version">, knowledge: Knowledge): string[] {
  // A failure that was ignored must not hide one that wasn't.
  if (facts.chosen.some(({ line }) => line.ignored)) return [];
  return diagnose({ title: "", body: exampleOf(facts) }, knowledge)
    .findings.filter(({ entry, confidence }) => confidence === "likely" && !entry.fallback && entry.kind !== "noise")
    .map(({ entry }) => entry.id);
}

function passesCheck(draft: Facts, base: Knowledge): boolean {
  const files = [{ path: "the-draft.yml", text: entryText(draft) }];
  const { knowledge, problems } = withOwnFiles(base, files);
  return problems.length === 0 && checkLayer(knowledge.layers[0] ?? knowledge, files, knowledge).problems.length === 0;
}
