import { readClosing } from "../../adapters/github/fix.js";
import { refOf } from "../../adapters/github/thread.js";
import { announcingSince } from "../../adapters/github/turned-on.js";
import { diagnoseOptions } from "../../advice/advise.js";
import type { Repository } from "../../advice/repository.js";
import { mergedFix, type ShippedFix } from "../../advice/shipped.js";
import type { RepoRef } from "../../common/references.js";
import { DAY } from "../../common/time.js";
import type { RepoConfig } from "../../settings/config.js";
import { reporterText } from "../../triage/thread/reporter-text.js";
import type { IssueState } from "../../triage/thread/state.js";
import type { Context } from "../context.js";

/** Closed issues pile up, and each is read again after every release. */
const LONGEST_WAIT = 365 * DAY;

/** Issues that were closed after this hear of their fix's release. */
export async function announcesAfter(repo: RepoRef, config: RepoConfig, context: Context): Promise<number> {
  const turnedOn = await announcingSince(context.github, repo, config);
  return Math.max(turnedOn, context.installedAt?.getTime() ?? 0, context.now().getTime() - LONGEST_WAIT);
}

/** How far the pull request that closed the issue has been released. */
export async function closingFix(
  { conversation, config }: IssueState,
  repository: Repository,
  context: Context,
): Promise<ShippedFix | undefined> {
  const ref = refOf(conversation);
  if ((conversation.closedAt ?? 0) < (await announcesAfter(ref, config, context))) return undefined;
  const fix = await readClosing(context.github, { ...ref, url: conversation.url });
  if (!fix) return undefined;
  const text = reporterText(conversation);
  const diagnosis = await repository.diagnose({
    issue: text,
    own: config.own,
    options: diagnoseOptions(config.settings, {}),
  });
  return mergedFix(fix.url, { text, diagnosis }, repository);
}
