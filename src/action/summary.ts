import { code, plain } from "../comment/quote.js";
import { describeProblem, type Problem } from "../knowledge/yaml.js";
import { describeWrite, type Outcome } from "../workflows/reconcile/outcome.js";
import type { RefreshResult } from "../workflows/refresh/refresh.js";
import { MEANINGS, summaryOf } from "../workflows/sweep/summary.js";
import type { SweepResult } from "../workflows/sweep/sweep.js";

/** The job summary's paragraphs. They quote nothing of a report. */
export function issueSummary(number: number, { skipped, dryRun, writes, findings, retryAt }: Outcome): string[] {
  const found = findings.map(({ id, title, confidence }) => `${plain(title)} (${code(id)}, ${confidence})`);
  return [
    `### dejabug on #${number}`,
    ...list("Found:", found),
    ...list(dryRun ? "Dry run. It would:" : "Done:", writes.map(describeWrite).map(plain)),
    ...(skipped && writes.length === 0 ? [`Nothing was written: ${plain(skipped)}.`] : []),
    ...(retryAt ? ["An update has to wait for the issue's next event."] : []),
  ];
}

export function refreshSummary({ updates, dryRun, pausedUntil }: RefreshResult): string[] {
  if (updates.length === 0) return [];
  const items = updates.map(({ number, writes }) => `#${number}: ${plain(writes.map(describeWrite).join(", "))}`);
  return [
    "### dejabug's refresh",
    ...list(dryRun ? "Dry run. It would:" : "Done:", items),
    ...(pausedUntil ? ["It stopped at a limit, and the next run goes on."] : []),
  ];
}

export function sweepSummary(result: SweepResult): string[] {
  const actions = result.actions.map(({ number, action }) => `#${number}: ${MEANINGS[action]}`);
  return [
    "### dejabug's stale sweep",
    ...(actions.length > 0 ? list(summaryOf(result), actions) : [summaryOf(result)]),
  ];
}

export function skippedSummary(problems: Problem[]): string[] {
  return list("Skipped until they are mended:", problems.map(describeProblem).map(plain));
}

export function failureSummary(message: string): string[] {
  return [`**dejabug failed:** ${plain(message)}`];
}

function list(lead: string, items: string[]): string[] {
  return items.length > 0 ? [lead, items.map((item) => `- ${item}`).join("\n")] : [];
}
