import { includesName, sameName } from "../../common/names.js";
import { DAY } from "../../common/time.js";
import type { Policy } from "../../settings/policies.js";
import { hasLabel } from "../thread/labels.js";
import type { Issue } from "../thread/thread.js";

/** The time at which an issue that is spared falls due. */
export const NEVER = Number.POSITIVE_INFINITY;

export function selectingLabels({ allLabels, anyLabels }: Policy): string[] {
  return [...allLabels, ...anyLabels];
}

/** The policy selects the issue, and nothing exempts it. */
export function covers(policy: Policy, issue: Issue): boolean {
  return (
    policy.allLabels.every((label) => hasLabel(issue, label)) &&
    (policy.anyLabels.length === 0 || policy.anyLabels.some((label) => hasLabel(issue, label))) &&
    (policy.types.length === 0 || includesName(policy.types, issue.type)) &&
    (!policy.onlyAssigned || issue.assignees.length > 0) &&
    (!policy.startDate || issue.createdAt >= policy.startDate.getTime()) &&
    !isExempt(policy, issue)
  );
}

/** Judged from a listing alone. `updated_at` is never earlier than the last activity, so it can only delay a mark. */
export function mayBeDueAfter(policy: Policy, issue: Issue): number {
  if (!issue.open) return issue.closedAt !== null && issue.updatedAt > issue.closedAt ? 0 : NEVER;
  if (hasLabel(issue, policy.label)) return 0;
  if (!covers(policy, issue)) return NEVER;
  // Without a label, a listing doesn't show which issues have been warned.
  const days = Math.min(
    policy.daysBeforeStale ?? NEVER,
    (policy.label === null ? policy.daysBeforeClose : null) ?? NEVER,
  );
  return (policy.ignoresUpdates ? issue.createdAt : issue.updatedAt) + days * DAY;
}

function isExempt(policy: Policy, issue: Issue): boolean {
  const { labels, milestones, anyMilestone, assignees, anyAssignee, upvotes } = policy.exempt;
  // A policy for `priority/awaiting-more-evidence` would otherwise exempt all of its issues.
  const others = issue.labels.filter((label) => !includesName(selectingLabels(policy), label));
  return (
    others.some((label) => labels.some((pattern) => matches(pattern, label))) ||
    (issue.milestone !== null && (anyMilestone || includesName(milestones, issue.milestone))) ||
    issue.assignees.some((login) => anyAssignee || includesName(assignees, login)) ||
    (upvotes > 0 && issue.upvotes >= upvotes)
  );
}

function matches(pattern: string, label: string): boolean {
  if (!pattern.endsWith("*")) return sameName(pattern, label);
  return sameName(pattern.slice(0, -1), label.slice(0, pattern.length - 1));
}
