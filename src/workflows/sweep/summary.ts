import type { SweepAction, SweepResult } from "./sweep.js";

export const MEANINGS: Record<SweepAction["action"], string> = {
  "mark-stale": "warn, and mark as stale",
  unmark: "remove the stale mark",
  close: "close",
  reopen: "reopen, since the reporter has answered",
  answered: "remove the waiting label, since the reporter has answered",
};

export function summaryOf({ actions, dryRun, skipped, limited, pausedUntil }: SweepResult): string {
  if (skipped) return `Nothing to do: ${skipped}. See \`stale\` in .github/dejabug.yml.`;
  const count = `${actions.length} ${actions.length === 1 ? "issue" : "issues"}`;
  const done = dryRun ? `Dry run: ${count} would change.` : `${count} changed.`;
  if (pausedUntil) return `${done} The sweep stopped at half of GitHub's rate limit, so more may be due.`;
  return limited ? `${done} The limit of \`stale-per-sweep\` was reached, so more may be due.` : done;
}
