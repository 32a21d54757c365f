import type { ListedIssue } from "../../adapters/github/tracker.js";
import { withoutControls } from "../../common/controls.js";
import { includesName } from "../../common/names.js";
import { redact } from "../../common/redact.js";
import type { Digest, Item } from "../../history/digest.js";
import { isRequest } from "../../report/templates.js";
import type { Settings } from "../../settings/schema.js";
import { hasLabel } from "../../triage/thread/labels.js";
import type { Examined } from "./examine.js";
import type { NotedIssue } from "./read-notes.js";

/** The issues that wait for a maintainer. Each stands in the most urgent of its sections only. */
export function waitingIn(
  examined: Examined[],
  settings: Settings,
): Pick<Digest, "regressions" | "answered" | "unanswered"> {
  const sections: ReturnType<typeof waitingIn> = { regressions: [], answered: [], unanswered: [] };
  for (const each of examined) {
    const { issue, note } = each.noted;
    if (!issue.open || hasLabel(issue, settings.labels.solved)) continue;
    if (isRegression(each, settings)) {
      sections.regressions.push({ ...itemOf(issue), version: null, workedOn: null, entry: null, ...each.regression });
    } else if (!isOwedAnswer(each.noted, settings) || isRequest(each.report.diagnosis.type)) continue;
    else if (note?.waitsSince) sections.answered.push(itemOf(issue, note.waitsSince));
    else if (isBugReport(each)) sections.unanswered.push(itemOf(issue));
  }
  for (const items of Object.values(sections))
    items.sort((a, b) => a.since.localeCompare(b.since) || a.number - b.number);
  sections.regressions.reverse();
  return sections;
}

/** By its labels and comments alone, which tell most issues apart without their reports. */
export function mayWait(noted: NotedIssue, settings: Settings): boolean {
  const { issue, note } = noted;
  const isLabelled = hasLabel(issue, settings.labels["possible-regression"]);
  return issue.open && (isLabelled || note?.regressed === true || isOwedAnswer(noted, settings));
}

export function itemOf(
  { number, title, url, createdAt }: Pick<ListedIssue, "number" | "title" | "url" | "createdAt">,
  since = createdAt,
): Item {
  return { number, title: redact(withoutControls(title)), url, since: new Date(since).toISOString() };
}

/** Where the bot has spoken the label decides, so a maintainer who removes it takes the issue off the list. */
function isRegression({ noted: { issue, note }, regression }: Examined, settings: Settings): boolean {
  const label = settings.labels["possible-regression"];
  if (hasLabel(issue, label)) return true;
  if (note?.regressed !== undefined) return label === null && note.regressed;
  return note !== undefined && regression !== undefined;
}

function isOwedAnswer({ issue, note }: NotedIssue, { maintainers, labels }: Settings): boolean {
  const { login } = issue.author;
  if (!note || issue.byInsider || includesName([...maintainers, ...issue.assignees], login)) return false;
  if (note.waitsSince) return true;
  const waitsForReporter = note.asked || hasLabel(issue, labels["needs-information"]);
  return !note.answered && !waitsForReporter;
}

function isBugReport({ noted, report: { diagnosis, errors }, isTask }: Examined): boolean {
  if (isTask) return false;
  return diagnosis.type === "bug" || noted.issue.type?.toLowerCase() === "bug" || errors.length > 0;
}
