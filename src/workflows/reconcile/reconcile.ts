import { apply } from "../../adapters/github/apply.js";
import type { IssueRef } from "../../common/references.js";
import { pendingCommands, resolveCommands } from "../../triage/commands/resolve.js";
import { type PlanOptions, plan, whoseRoleMatters } from "../../triage/plan.js";
import { whoDeleted } from "../../triage/thread/posted.js";
import type { Context } from "../context.js";
import { gatherAdvice, unpostedAnswer } from "./gather-advice.js";
import { type LagOptions, readCurrentState, refuseBlindComment, rememberShown } from "./lag.js";
import { logOutcome, type Outcome, outcomeOf, skippedBecause } from "./outcome.js";
import { type ReadOptions, withinQuota, withRoles } from "./read.js";

export interface ReconcileOptions extends PlanOptions, ReadOptions, LagOptions {
  /** Return the real plan without applying or logging it. A dry run also shows `debug-only` policies. */
  planOnly?: boolean | undefined;
  /** The previous look wanted to close the issue. */
  confirmsClosing?: boolean | undefined;
}

/** Reads an issue as it is now, works out how it should look, and applies the difference. */
export async function reconcile(issue: IssueRef, context: Context, options: ReconcileOptions = {}): Promise<Outcome> {
  // Read.
  const read = await readCurrentState(issue, context, options);
  if ("skipped" in read) return logOutcome(skippedBecause(read.skipped), issue, context);
  await rememberShown(read, options);
  const dryRun = Boolean(options.dryRun || read.config.settings["dry-run"]);

  // Resolve commands. They come first, since they decide how the report is diagnosed.
  const pending = options.staleOnly ? [] : pendingCommands(read);
  const withAuthors = await withRoles(
    read,
    options.staleOnly ? [] : [...pending, ...whoDeleted(read.conversation)],
    context,
  );
  const unposted = await unpostedAnswer(pending, withAuthors, context);
  const commands = await withinQuota(read, context, (used) =>
    resolveCommands(pending, { ...withAuthors, unposted }, used),
  );

  // Advise.
  const gathered = options.staleOnly ? {} : await gatherAdvice(withAuthors, commands, context);
  const state = await withRoles(withAuthors, whoseRoleMatters(withAuthors, gathered), context);

  // Plan.
  const planned = await withinQuota(state, context, (used) =>
    plan(state, commands, gathered, used, { ...options, dryRun }),
  );
  const outcome = outcomeOf(planned, state, commands, gathered, dryRun);
  if (options.planOnly) return outcome;
  if (dryRun) return logOutcome(outcome, issue, context);

  // Apply. Meanwhile the reporter may have answered, or other issues may have used up the quota: then look again.
  refuseBlindComment(planned.writes, state, options);
  if (planned.action === "close" && !options.confirmsClosing)
    return reconcile(issue, context, { ...options, thread: undefined, confirmsClosing: true });
  const hasRoom = context.quotas.claim(
    issue,
    [...commands.uses, ...planned.uses],
    [...commands.used, ...planned.used],
    state.now,
  );
  if (!hasRoom) return reconcile(issue, context, options);
  await apply(planned.writes, issue, context, options.sent);
  return logOutcome(outcome, issue, context);
}
