import { listIssues } from "../../adapters/github/thread.js";
import { diagnoseOptions } from "../../advice/advise.js";
import type { RepoRef } from "../../common/references.js";
import { DAY } from "../../common/time.js";
import type { RepoConfig } from "../../settings/config.js";
import { FIRST_COMMENT_WINDOW } from "../../triage/answer/first-comment.js";
import { hasLabel } from "../../triage/thread/labels.js";
import { reporterText } from "../../triage/thread/reporter-text.js";
import { whyLeftAlone, whyUntouchable } from "../../triage/thread/state.js";
import type { Issue } from "../../triage/thread/thread.js";
import type { Context } from "../context.js";
import { announcesAfter } from "../reconcile/closing-fix.js";
import { rotated } from "../sweep/candidates.js";

/** How many of each a run without memory reads at most. The sweep shares the rate limit. */
const DAILY = { promising: 100, others: 30, closed: 30 };

/** The issues that new knowledge or a new release may concern, by number. */
export async function listCandidates(repo: RepoRef, config: RepoConfig, context: Context): Promise<Issue[]> {
  const { github, installedAt, now } = context;
  const { settings } = config;
  // A comment of the bot's is a change to the issue.
  const isOnlyWriter = settings["bot-identities"].length === 0 && !settings["start-date"];
  const open = await listIssues(github, repo, {
    state: "open",
    ...(isOnlyWriter && installedAt && { since: installedAt.toISOString() }),
  });
  return [
    ...open.filter(({ hasComments, createdAt }) => hasComments || now().getTime() - createdAt <= FIRST_COMMENT_WINDOW),
    ...(settings["announce-fixes"] ? await listClosed(repo, config, context) : []),
  ]
    .filter((issue) => !whyUntouchable(issue) && !whyLeftAlone(issue, config))
    .sort((a, b) => a.number - b.number);
}

async function listClosed(repo: RepoRef, config: RepoConfig, context: Context): Promise<Issue[]> {
  const after = await announcesAfter(repo, config, context);
  if (after > context.now().getTime()) return [];
  const issues = await listIssues(context.github, repo, { state: "closed", since: new Date(after).toISOString() });
  return issues.filter(({ closedAt }) => (closedAt ?? 0) >= after);
}

/** For a host that can't tell whether anything has changed. Issues with a cause go first, and the date picks among too many. */
export async function todaysShare(issues: Issue[], config: RepoConfig, context: Context): Promise<Issue[]> {
  const groups: Record<keyof typeof DAILY, Issue[]> = { promising: [], others: [], closed: [] };
  for (const issue of issues) {
    const group = !issue.open ? "closed" : (await hasCause(issue, config, context)) ? "promising" : "others";
    groups[group].push(issue);
  }
  const day = Math.floor(context.now().getTime() / DAY);
  return (["promising", "closed", "others"] as const).flatMap((name) => {
    const [group, size] = [groups[name], DAILY[name]];
    const start = group.length > size ? (day * size) % group.length : 0;
    return rotated([...group.slice(start), ...group.slice(0, start)].slice(0, size), day);
  });
}

/** It had one, or would have one now, by what a listing shows. */
async function hasCause(issue: Issue, { settings, own }: RepoConfig, { diagnose }: Context): Promise<boolean> {
  if (hasLabel(issue, settings.labels["known-cause"])) return true;
  const { findings } = await diagnose({ issue: reporterText(issue), own, options: diagnoseOptions(settings, {}) });
  return findings.length > 0;
}
