import { DAY } from "../common/time.js";
import type { Knowledge } from "../knowledge/knowledge.js";
import { minorOf } from "../matchers/ranges.js";
import { releaseLineOf } from "../matchers/release-line.js";
import type { Diagnosis } from "../matchers/types.js";
import { isRequest } from "../report/templates.js";
import { type ErrorLine, withoutExplained } from "./error-lines.js";
import { fixedWords } from "./mask.js";
import { isSpecific } from "./same-error.js";
import { patternOf, signaturesOf } from "./signature.js";
import type { PastIssue } from "./types.js";

export interface DiagnosedIssue {
  issue: PastIssue;
  diagnosis: Diagnosis;
  /** Without what test frameworks print. */
  errors: ErrorLine[];
  /** Ids of the entries that people have withdrawn from it. */
  withdrawn: string[];
}

/** An entry that is the likely cause, or an error that none explains, as a `log` pattern and as it was printed. */
type Subject = { kind: "cause"; entry: string; title: string } | { kind: "error"; pattern: string; example: string };

export type Spike = Subject & {
  /** Oldest first. */
  issues: PastIssue[];
  people: number;
  /** When the report came that made it a spike. */
  seenAt: number;
  /** The project's release, or its line such as `1.4`, where all who name one agree. `people` of them name it. */
  release: { version: string; people: number } | null;
};

export const SPIKE_PERIOD = 14 * DAY;
const FEWEST_PEOPLE = 3;

/** Each error or cause that three or more people reported within two weeks, the earliest first. */
export function spikesIn(reports: DiagnosedIssue[], knowledge: Knowledge, repo: string | undefined): Spike[] {
  const groups = new Map<string, { subject: Subject; reports: DiagnosedIssue[] }>();
  for (const report of reports.toSorted((a, b) => a.issue.createdAt - b.issue.createdAt)) {
    for (const [key, subject] of subjectsOf(report)) {
      const group = groups.get(key) ?? { subject, reports: [] };
      groups.set(key, group);
      group.reports.push(report);
    }
  }

  const versionOf = ({ diagnosis }: DiagnosedIssue) =>
    diagnosis.versions[releaseLineOf(diagnosis, knowledge, repo).component]?.version ?? undefined;
  const all = [...groups.values()].flatMap(({ subject, reports }) =>
    [...burstsIn(reports)].map(({ burst, seenAt }): Spike => {
      const issues = burst.map(({ issue }) => issue);
      return { ...subject, issues, people: peopleIn(burst), seenAt, release: sharedRelease(burst, versionOf) };
    }),
  );

  const kept: Spike[] = [];
  for (const spike of all.sort((a, b) => b.issues.length - a.issues.length)) {
    // One failure often prints several lines.
    if (!kept.some(({ issues }) => spike.issues.every((issue) => issues.includes(issue)))) kept.push(spike);
  }
  return kept.sort((a, b) => a.seenAt - b.seenAt);
}

function subjectsOf({ diagnosis, errors, withdrawn }: DiagnosedIssue): Map<string, Subject> {
  if (isRequest(diagnosis.type)) return new Map();
  const likely = diagnosis.findings.filter(
    ({ entry, confidence }) => confidence === "likely" && !entry.fallback && !withdrawn.includes(entry.id),
  );
  const cause = likely.find(({ entry }) => entry.kind !== "noise")?.entry;
  if (cause) return new Map([[`cause:${cause.id}`, { kind: "cause", entry: cause.id, title: cause.title }]]);
  return new Map(
    withoutExplained(errors, likely)
      .filter(isSpecific)
      .flatMap(({ text, masked }) =>
        signaturesOf(masked)
          .slice(0, 1)
          .map(patternOf)
          .map((pattern) => [fixedWords(pattern).join(" "), { kind: "error", pattern, example: text }] as const),
      ),
  );
}

/** A burst is the two weeks from its first report. No report is in two. */
function* burstsIn(reports: DiagnosedIssue[]): Generator<{ burst: DiagnosedIssue[]; seenAt: number }> {
  let last = -Infinity;
  for (const [index, { issue }] of reports.entries()) {
    if (issue.createdAt <= last) continue;
    const burst = reports.slice(index).filter((each) => each.issue.createdAt <= issue.createdAt + SPIKE_PERIOD);
    const decisive = burst.find((_, at) => peopleIn(burst.slice(0, at + 1)) >= FEWEST_PEOPLE);
    if (!decisive) continue;
    last = issue.createdAt + SPIKE_PERIOD;
    yield { burst, seenAt: decisive.issue.createdAt };
  }
}

/** Authors who aren't known may all be one. */
function peopleIn(reports: DiagnosedIssue[]): number {
  return new Set(reports.map(({ issue }) => issue.author)).size;
}

function sharedRelease(
  reports: DiagnosedIssue[],
  versionOf: (report: DiagnosedIssue) => string | undefined,
): Spike["release"] {
  const versions = reports.flatMap((report) => versionOf(report) ?? []);
  const people = peopleIn(reports.filter(versionOf));
  const [version] = [versions, versions.map(minorOf)].find((each) => new Set(each).size === 1) ?? [];
  return version && people > 1 ? { version, people } : null;
}
