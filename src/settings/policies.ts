import type { Settings } from "./schema.js";
import type { StaleOptions } from "./stale-policy.js";

export type Policy = ReturnType<typeof policyOf>;

/** The stale policies in force, with actions/stale's defaults and overrides worked in. */
export function policiesOf(settings: Settings, dryRun: boolean): Policy[] {
  const all = settings.stale === "standard" ? standardPolicies(settings) : settings.stale;
  return all.filter((options) => dryRun || !options["debug-only"]).map((each) => policyOf(each, settings));
}

/** What `stale: true` stands for. A policy whose label is turned off is left out. */
function standardPolicies({ labels }: Settings): StaleOptions[] {
  const under = (label: string | null, options: StaleOptions) =>
    label ? [{ "only-labels": [label], ...options }] : [];
  return [
    ...under(labels["needs-information"], { "days-before-stale": 14, "days-before-close": 14 }),
    ...under(labels.solved, {
      "days-before-stale": 7,
      "days-before-close": 7,
      "close-issue-reason": "completed",
      "only-awaiting-reporter": false,
    }),
  ];
}

function policyOf(options: StaleOptions, settings: Settings) {
  const label = options["stale-issue-label"];
  const allLabels = options["only-issue-labels"] ?? options["only-labels"] ?? [];
  const anyLabels = options["any-of-issue-labels"] ?? options["any-of-labels"] ?? [];
  return {
    /** Names the policy in a warning, and stays the same when its days or texts change. */
    key: [...allLabels, ...anyLabels].sort().join().toLowerCase(),
    daysBeforeStale: unlessNegative(options["days-before-issue-stale"] ?? options["days-before-stale"] ?? 60),
    daysBeforeClose: unlessNegative(options["days-before-issue-close"] ?? options["days-before-close"] ?? 7),
    allLabels,
    anyLabels,
    types: options["only-issue-types"] ?? [],
    onlyAssigned: options["include-only-assigned"] ?? false,
    startDate: options["start-date"],
    exempt: {
      labels: [...(options["exempt-issue-labels"] ?? []), ...settings["stale-exempt-labels"]],
      milestones: options["exempt-issue-milestones"] ?? options["exempt-milestones"] ?? [],
      anyMilestone: options["exempt-all-issue-milestones"] ?? options["exempt-all-milestones"] ?? false,
      assignees: options["exempt-issue-assignees"] ?? options["exempt-assignees"] ?? [],
      anyAssignee: options["exempt-all-issue-assignees"] ?? options["exempt-all-assignees"] ?? false,
      upvotes: options["exempt-upvotes"] ?? 10,
    },
    awaitsReporter: options["only-awaiting-reporter"] ?? true,
    ignoresUpdates: options["ignore-issue-updates"] ?? options["ignore-updates"] ?? false,
    unmarks: options["remove-issue-stale-when-updated"] ?? options["remove-stale-when-updated"] ?? true,
    label: label === undefined ? settings.labels.stale : label,
    message: options["stale-issue-message"],
    closeLabel: options["close-issue-label"] ?? null,
    closeMessage: options["close-issue-message"],
    closeReason: options["close-issue-reason"] ?? "not_planned",
    removeWhenStale: options["labels-to-remove-when-stale"] ?? [],
    addWhenUnstale: options["labels-to-add-when-unstale"] ?? [],
    removeWhenUnstale: options["labels-to-remove-when-unstale"] ?? [],
  };
}

/** A negative number of days means never. */
function unlessNegative(days: number): number | null {
  return days < 0 ? null : days;
}
