import { includesName, sameName } from "../../common/names.js";
import { DAY, SECOND } from "../../common/time.js";
import { answersTo } from "../thread/conversation.js";
import { lastDeletion } from "../thread/posted.js";
import { type IssueState, isMaintainer } from "../thread/state.js";

/** An older issue gets no unasked comment. */
export const FIRST_COMMENT_WINDOW = 7 * DAY;

/** Why the bot may not speak first here. */
export function whyNoFirstComment(state: IssueState): string | undefined {
  const { conversation, now } = state;
  if (now - conversation.createdAt > FIRST_COMMENT_WINDOW) return "it is more than 7 days old";
  if (isBeforeStart(conversation.createdAt, state)) return "it was opened before the start date";
  if (wasDeleted(state)) return "the bot's comment was deleted";
  const answered = answersTo(conversation).some(({ author }) => isMaintainer(state, author));
  return answered ? "a maintainer has answered" : undefined;
}

export function isBeforeStart(at: number, { config, installedAt }: IssueState): boolean {
  const start = config.settings["start-date"]?.getTime() ?? installedAt;
  // GitHub's times are whole seconds.
  return start !== undefined && at + SECOND <= start;
}

/** For an issue without a diagnosis comment. */
export function wasDeleted(state: IssueState): boolean {
  return lastSignOfComment(state) !== undefined;
}

/** When there last was a diagnosis comment, by the host's memory, a label that followed it, or a deletion. */
export function lastSignOfComment(state: IssueState): number | undefined {
  const { conversation, config, posted } = state;
  const { labels } = config.settings;
  // Other workflows add `needs-information` under the Action's identity.
  const telling = [labels["known-cause"], labels["possible-regression"], labels["needs-details"]].flatMap((label) =>
    label && !sameName(label, labels["needs-information"]) ? label : [],
  );
  const labeled = conversation.events.findLast(
    ({ type, byBot, label }) => type === "labeled" && byBot && includesName(telling, label),
  );
  const signs = [posted?.diagnosis, labeled?.at, lastDeletion(state)].filter((at) => at !== undefined);
  return signs.length > 0 ? Math.max(...signs) : undefined;
}
