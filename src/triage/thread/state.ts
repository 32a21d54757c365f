import { includesName } from "../../common/names.js";
import type { Account } from "../../common/references.js";
import type { RepoConfig } from "../../settings/config.js";
import type { Settings } from "../../settings/schema.js";
import { isAutomation } from "./accounts.js";
import type { Conversation } from "./conversation.js";
import { hasLabel } from "./labels.js";
import type { Posted } from "./marker.js";
import type { Issue } from "./thread.js";

/** What every decision starts from. */
export interface IssueState {
  conversation: Conversation;
  config: RepoConfig;
  now: number;
  installedAt: number | undefined;
  /** By login, for those that were looked up. A maintainer has the triage role or above. */
  roles: ReadonlyMap<string, "maintainer" | "other">;
  /** What a diagnosis comment would show, for a `/diagnose wrong` that comes before there is one. */
  unposted?: Shown | undefined;
  posted?: Posted | undefined;
}

/** What a diagnosis comment holds. */
export interface Shown {
  /** Of its findings. */
  ids: string[];
  /** It has no links, questions or notices either. */
  isEmpty: boolean;
}

export function isMaintainer({ roles, config }: IssueState, { login }: Account): boolean {
  return roles.get(login) === "maintainer" || includesName(config.settings.maintainers, login);
}

/** Why the bot writes nothing here, whoever asks. */
export function whyUntouchable(issue: Issue): string | undefined {
  if (issue.isPullRequest) return "it is a pull request";
  return issue.locked ? "it is locked" : undefined;
}

export function whyIgnored(issue: Issue, settings: Settings): string | undefined {
  if (includesName(settings["ignore-authors"], issue.author.login)) return "the settings ignore its author";
  if (settings["ignore-labels"].some((label) => hasLabel(issue, label))) return "the settings ignore one of its labels";
  return undefined;
}

/** Why the bot does nothing here unasked. */
export function whyLeftAlone(issue: Issue, { settings, broken }: RepoConfig): string | undefined {
  if (broken.length > 0) return "the settings are broken";
  if (isAutomation(issue.author, settings)) return "a bot opened it";
  return whyIgnored(issue, settings);
}
