import type { IssueRef } from "../../common/references.js";
import { fullName } from "../../common/references.js";
import type { Confidence } from "../../matchers/types.js";
import type { CommandResults } from "../../triage/commands/resolve.js";
import type { GatheredAdvice } from "../../triage/gathered-advice.js";
import type { Plan } from "../../triage/plan.js";
import type { StaleAction } from "../../triage/stale/steps.js";
import { diagnosisComment } from "../../triage/thread/conversation.js";
import type { IssueState } from "../../triage/thread/state.js";
import type { Write } from "../../triage/thread/write.js";
import type { Context } from "../context.js";

export interface Found {
  id: string;
  title: string;
  confidence: Confidence;
  /** False for a repository's own entry, whose id is that repository's business. */
  bundled: boolean;
}

/** What a reconcile did, for logs, metrics and summaries. */
export interface Outcome {
  /** Why nothing was written. */
  skipped?: string | undefined;
  /** The writes were only planned. */
  dryRun: boolean;
  writes: Write[];
  findings: Found[];
  /** Those that the diagnosis comment didn't hold before. */
  newFindings: Found[];
  withdrawn: Pick<Found, "id" | "bundled">[];
  action?: StaleAction | undefined;
  /** The settings are broken, so the issue needs another look when they are mended. */
  heldBack?: boolean | undefined;
  /** Something had to wait, and no event will say when to look again. */
  retryAt?: Date | undefined;
}

export function skippedBecause(skipped: string): Outcome {
  return { skipped, dryRun: false, writes: [], findings: [], newFindings: [], withdrawn: [] };
}

export function outcomeOf(
  plan: Plan,
  state: IssueState,
  commands: CommandResults,
  { advice }: GatheredAdvice,
  dryRun: boolean,
): Outcome {
  const { writes, action, retryAt } = plan;
  const findings = (advice?.items.causes ?? []).map(({ entry, confidence }) => ({
    id: entry.id,
    title: entry.title,
    confidence,
    bundled: entry.pack !== null,
  }));
  const before = diagnosisComment(state.conversation)?.marker.findings ?? [];
  const isPublished = !dryRun && writes.some((write) => "marker" in write && write.marker.kind === "diagnosis");
  const isNew = (found: Found) =>
    !before.some(({ id, confidence }) => id === found.id && confidence === found.confidence);
  const isBundled = (id: string) => Boolean(state.config.knowledge().entries.find((entry) => entry.id === id)?.pack);
  const withdrawn = commands.requests.flatMap(
    ({ marker }) => (marker.kind === "reply" && !dryRun && marker.withdrawn) || [],
  );
  return {
    skipped: writes.length === 0 ? (plan.skipped ?? "nothing changed") : undefined,
    dryRun,
    writes,
    findings,
    newFindings: isPublished ? findings.filter(isNew) : [],
    withdrawn: withdrawn.map((id) => ({ id, bundled: isBundled(id) })),
    action,
    heldBack: state.config.broken.length > 0,
    retryAt: retryAt === undefined || dryRun ? undefined : new Date(retryAt),
  };
}

/** Without the comments' text, which can quote the report. */
export function describeWrite(write: Write): string {
  switch (write.type) {
    case "comment":
      return `post a ${write.marker.kind} comment`;
    case "edit":
      return "update the diagnosis comment";
    case "delete":
      return "delete a comment that was posted twice";
    case "react":
      return "react to a command";
    case "label":
      return `add ${write.labels.join(", ")}`;
    case "unlabel":
      return `remove ${write.label}`;
    case "close":
      return `close as ${write.reason.replace("_", " ")}`;
    case "reopen":
      return "reopen";
  }
}

export function logOutcome(outcome: Outcome, issue: IssueRef, context: Context): Outcome {
  const { skipped, dryRun, writes, findings } = outcome;
  const about = { repository: fullName(issue), issue: issue.number };
  const log = "issue" in context.log.bindings() ? context.log : context.log.child(about);
  const done = {
    plan: writes.map(describeWrite),
    findings: findings.map(({ id, confidence }) => `${id} (${confidence})`),
  };
  if (skipped) log.info({ reason: skipped }, "skipped");
  else log.info(done, dryRun ? "dry run: wrote nothing" : "applied");
  return outcome;
}
