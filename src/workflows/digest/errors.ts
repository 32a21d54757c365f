import { readClosing } from "../../adapters/github/fix.js";
import { ReserveReached } from "../../adapters/github/reserve.js";
import { refOf } from "../../adapters/github/thread.js";
import { likelyCause } from "../../advice/causes/findings.js";
import { DAY } from "../../common/time.js";
import type { Digest } from "../../history/digest.js";
import { withoutExplained } from "../../history/error-lines.js";
import { isSpecific } from "../../history/same-error.js";
import { SPIKE_PERIOD, spikesIn } from "../../history/spikes.js";
import type { PastIssue } from "../../history/types.js";
import { isRequest } from "../../report/templates.js";
import { OWN_FOLDER, type Profile } from "../../settings/config.js";
import { unexplainedErrors } from "../backtest/unexplained.js";
import type { Context } from "../context.js";
import type { Examined } from "./examine.js";
import { itemOf } from "./waiting.js";

/** How long a resolved issue is suggested. */
export const LEARNABLE_FOR = 30 * DAY;
/** Each costs a call or two, once. */
const MAX_CLOSINGS = 8;

/** What the recent reports' errors have in common, and which of them no entry explains. */
export function errorsIn(
  examined: Examined[],
  profile: Profile,
  now: number,
): Pick<Digest, "spikes" | "unexplained" | "learnable"> {
  const recent = examined.filter(({ noted }) => now - noted.issue.createdAt <= SPIKE_PERIOD);
  const repo = examined[0]?.noted.issue.repo;
  const spikes = spikesIn(
    recent.map(({ report }) => report),
    profile.knowledge(),
    repo,
  )
    .sort((a, b) => b.people - a.people)
    .map((spike) => ({
      entry: spike.kind === "cause" ? spike.entry : null,
      title: spike.kind === "cause" ? spike.title : null,
      pattern: spike.kind === "error" ? spike.pattern : null,
      example: spike.kind === "error" ? spike.example : null,
      release: spike.release?.version ?? null,
      peopleOnRelease: spike.release?.people ?? 0,
      ...groupOf(spike.issues),
    }));

  const unknown = examined.filter(lacksEntry).sort((a, b) => a.noted.issue.createdAt - b.noted.issue.createdAt);
  const resolved = new Set(unknown.flatMap(({ noted, report }) => (noted.note?.resolved ? report.issue : [])));
  const reports = unknown.map(({ report }) => ({ ...report, errors: report.errors.filter(isSpecific) }));
  const groups = unexplainedErrors(reports).filter(({ issues }) => groupOf(issues).people > 1);
  const unexplained = groups.flatMap(({ pattern, example, issues }) => {
    // `learn` refuses an issue that was closed unresolved.
    const best = issues.findLast((issue) => resolved.has(issue)) ?? issues.findLast(isOpen) ?? issues.at(-1);
    return best ? { pattern, example, ...groupOf(issues), command: commandFor(best) } : [];
  });

  const learnable = unknown
    .filter(({ noted }) => noted.note?.resolved && now - resolvedAt(noted.issue) <= LEARNABLE_FOR)
    .filter(({ report }) => !groups.some(({ issues }) => issues.includes(report.issue)))
    .map(({ noted: { issue } }) => ({ ...itemOf(issue, resolvedAt(issue)), command: commandFor(issue) }))
    .sort((a, b) => b.since.localeCompare(a.since));
  return { spikes, unexplained, learnable };
}

/** Most fixes close their issue without a word. Adds to the notes whether a merged change did. */
export async function noteClosings(examined: Examined[], { github, now }: Context): Promise<void> {
  const unknown = examined
    .filter(({ noted: { issue, note } }) => !issue.open && !issue.declined && note && note.resolved === undefined)
    .filter((each) => now().getTime() - resolvedAt(each.noted.issue) <= LEARNABLE_FOR && lacksEntry(each));
  try {
    for (const { noted } of unknown.slice(0, MAX_CLOSINGS)) {
      const fix = await readClosing(github, { ...refOf(noted.issue), url: noted.issue.url });
      noted.note = { ...noted.note, resolved: fix !== undefined };
    }
  } catch (error) {
    if (!(error instanceof ReserveReached)) throw error;
  }
}

/** It prints an error by which an entry could know it, and none does. */
function lacksEntry({ noted: { issue }, report: { diagnosis, errors }, isTask }: Examined): boolean {
  if (isRequest(diagnosis.type) || likelyCause(diagnosis)) return false;
  // Entries are for what users meet, and not for the project's own tests and chores.
  if (isTask || (issue.byInsider && diagnosis.type !== "bug")) return false;
  const likely = diagnosis.findings.filter(({ entry, confidence }) => confidence === "likely" && !entry.fallback);
  return withoutExplained(errors, likely).some(isSpecific);
}

function resolvedAt({ closedAt, updatedAt }: Examined["noted"]["issue"]): number {
  return closedAt ?? updatedAt;
}

function groupOf(issues: PastIssue[]) {
  const people = new Set(issues.map(({ author }) => author)).size;
  return { people, issues: issues.map((issue) => ({ ...itemOf(issue), open: isOpen(issue) })) };
}

function isOpen({ outcome }: PastIssue): boolean {
  return outcome.state === "open";
}

function commandFor({ url }: { url: string }): string {
  return `dejabug learn ${url} --out ${OWN_FOLDER}`;
}
