import { answersTo, type Entry } from "../knowledge/entry.js";
import { findEntry, type Knowledge } from "../knowledge/knowledge.js";
import { symptomsOf } from "../knowledge/pack.js";
import { readReport } from "../report/report.js";
import type { IssueText, Report } from "../report/types.js";
import { holdsAny } from "./conditions/index.js";
import type { MatchContext } from "./context.js";
import { correctVersions } from "./corrected-versions.js";
import { type Match, type MatchInput, type Miss, matchEntry, matchPinned } from "./match-entry.js";
import { selectPacks } from "./packs.js";
import { periodsOf } from "./periods.js";
import { type Project, projectOf } from "./project.js";
import { ranked, whyDropped } from "./rank.js";
import { repairOcr } from "./repair-ocr.js";
import { searchOf } from "./search.js";
import type { DiagnoseOptions } from "./types.js";

export interface MatchedReport extends MatchInput {
  report: Report;
  /** Best first. */
  matches: Match[];
  /** The entries that had a chance, and what stopped each. */
  misses: Miss[];
}

export function reportOf(issue: IssueText, { packs, layers, ownTemplates }: Knowledge): Report {
  const files = issue.files?.map((file) => (file.screenshot ? { ...file, text: repairOcr(file.text, layers) } : file));
  return readReport(
    { ...issue, files },
    {
      forms: [...(ownTemplates?.forms ?? []), ...packs.flatMap((pack) => pack.templates)],
      boilerplate: packs.flatMap((pack) => pack.boilerplate),
      untouched: ownTemplates?.untouched ?? [],
    },
  );
}

export function matchReport(issue: IssueText, knowledge: Knowledge, options: DiagnoseOptions): MatchedReport {
  const report = reportOf(issue, knowledge);
  const search = searchOf(report, knowledge);
  const bare: MatchContext = {
    search,
    since: 0,
    withIgnored: true,
    lineOf: () => "unknown",
    managed: undefined,
    symptoms: symptomsOf(knowledge.packs),
  };
  const project = projectOf(
    selectPacks(knowledge, issue.repo, bare, options.packs),
    knowledge,
    issue.repo,
    options.tags,
  );
  const periods = periodsOf(report.posts, project, options.commits);
  correctVersions(periods, project, options);
  const input = {
    project,
    periods,
    context: { ...bare, managed: usesManaged(project, bare), symptoms: symptomsOf(project.packs) },
  };

  const pinned = options.pinned ? findEntry(knowledge, options.pinned) : undefined;
  const results = search.candidates
    .filter((entry) => entry !== pinned)
    .map((entry) => {
      const reason = leftOutBecause(entry, project, options);
      return reason ? { entry, reason } : matchEntry(entry, input);
    });
  const found = [
    ...(pinned ? [matchPinned(pinned, input)] : []),
    ...results.filter((result) => "confidence" in result),
  ];
  const dropped = found.flatMap((match) => {
    const isTooWeak = options.atLeast === "likely" && match.confidence !== "likely";
    const reason = isTooWeak ? "it is only possible" : whyDropped(match, found, report);
    return reason ? [{ entry: match.entry, reason }] : [];
  });
  return {
    ...input,
    report,
    matches: ranked(found.filter((match) => !dropped.some(({ entry }) => entry === match.entry))),
    misses: [...dropped, ...results.filter((result) => "reason" in result)],
  };
}

export function leftOutBecause(
  entry: Entry,
  { packs }: Project,
  { without = [] }: DiagnoseOptions,
): string | undefined {
  if (entry.pack !== null && !packs.some(({ id }) => id === entry.pack)) return `the pack ${entry.pack} does not apply`;
  return without.some((id) => answersTo(entry, id)) ? "it is turned off" : undefined;
}

function usesManaged({ packs }: Project, context: MatchContext): boolean | undefined {
  const managed = packs.find((pack) => pack.managed)?.managed;
  if (!managed) return undefined;
  return holdsAny(managed.unless, context) ? false : holdsAny(managed.when, context) || undefined;
}
