import { z } from "zod";
import { amount, date, flag, label, logins, names } from "./values.js";

/** actions/stale's options that have no meaning here. They are accepted, so that a `with:` block can be pasted. */
export const IGNORED_OPTIONS = [
  "repo-token",
  "operations-per-run",
  "sort-by",
  "ascending",
  "enable-statistics",
  "delete-branch",
  "stale-pr-message",
  "close-pr-message",
  "days-before-pr-stale",
  "days-before-pr-close",
  "stale-pr-label",
  "close-pr-label",
  "exempt-pr-labels",
  "only-pr-labels",
  "any-of-pr-labels",
  "exempt-pr-milestones",
  "exempt-all-pr-milestones",
  "exempt-pr-assignees",
  "exempt-all-pr-assignees",
  "exempt-draft-pr",
  "remove-pr-stale-when-updated",
  "ignore-pr-updates",
] as const;

const MAX_DAYS = 36_500;
const days = amount.refine((value) => value <= MAX_DAYS, `should be at most ${MAX_DAYS}; -1 means never`);
const message = z.string().trim().max(10_000);

/** A workflow leaves an option unset by giving it no text. */
function unsettable<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess((value) => (value === "" || value === null ? undefined : value), schema.optional()).optional();
}

function override<Schema extends z.ZodType>(schema: Schema, of: string) {
  return unsettable(schema).describe(`Takes the place of \`${of}\`.`);
}

export const STALE_OPTIONS = {
  "days-before-stale": unsettable(days).describe(
    "Days until the warning; 60. Negative: only issues that a person marked.",
  ),
  "days-before-close": unsettable(days).describe("Days from the warning to the closure; 7. Negative: never."),
  "only-labels": unsettable(names).describe("The policy applies to issues with all of these labels."),
  "any-of-labels": unsettable(names).describe("The policy applies to issues with one of these labels."),
  "only-issue-types": unsettable(names).describe("The policy applies to issues of these types."),
  "include-only-assigned": unsettable(flag).describe("The policy applies to assigned issues only."),
  "start-date": unsettable(date).describe("The policy applies to issues opened since this date."),
  "exempt-issue-labels": unsettable(names).describe("Any one of these labels exempts an issue."),
  "exempt-milestones": unsettable(names).describe("These milestones exempt an issue."),
  "exempt-all-milestones": unsettable(flag).describe("Any milestone exempts an issue."),
  "exempt-assignees": unsettable(logins).describe("These assignees exempt an issue."),
  "exempt-all-assignees": unsettable(flag).describe("Any assignee exempts an issue."),
  "exempt-upvotes": unsettable(amount).describe("This many thumbs up exempt an issue; 10. With 0, none do."),
  "only-awaiting-reporter": unsettable(flag).describe("False: count idle days, whoever spoke last."),
  "ignore-updates": unsettable(flag).describe("Activity doesn't put off the warning."),
  "stale-issue-label": unsettable(label).describe("The mark; by default `labels.stale`."),
  "stale-issue-message": unsettable(message).describe("Opens the warning."),
  "close-issue-label": unsettable(label).describe("Added on closing."),
  "close-issue-message": unsettable(message).describe("Opens the closing comment."),
  "close-issue-reason": unsettable(z.enum(["not_planned", "completed"])).describe("By default `not_planned`."),
  "remove-stale-when-updated": unsettable(flag).describe("False: activity stops the closure, but leaves the label."),
  "labels-to-remove-when-stale": unsettable(names).describe("Removed when the mark is made."),
  "labels-to-add-when-unstale": unsettable(names).describe("Added when the mark is removed."),
  "labels-to-remove-when-unstale": unsettable(names).describe("Removed when the mark is removed."),
  "debug-only": unsettable(flag).describe("The policy shows in dry runs only."),
  "days-before-issue-stale": override(days, "days-before-stale"),
  "days-before-issue-close": override(days, "days-before-close"),
  "only-issue-labels": override(names, "only-labels"),
  "any-of-issue-labels": override(names, "any-of-labels"),
  "exempt-issue-milestones": override(names, "exempt-milestones"),
  "exempt-all-issue-milestones": override(flag, "exempt-all-milestones"),
  "exempt-issue-assignees": override(logins, "exempt-assignees"),
  "exempt-all-issue-assignees": override(flag, "exempt-all-assignees"),
  "remove-issue-stale-when-updated": override(flag, "remove-stale-when-updated"),
  "ignore-issue-updates": override(flag, "ignore-updates"),
};

const ignored = z.unknown().optional().describe("Accepted from actions/stale, and ignored.");

export const staleOptionsSchema = z.strictObject({
  ...Object.fromEntries(IGNORED_OPTIONS.map((option) => [option, ignored])),
  ...STALE_OPTIONS,
});

export type StaleOptions = z.output<typeof staleOptionsSchema>;
