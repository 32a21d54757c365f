import { includesName, sameName } from "../../common/names.js";
import { DAY, SECOND } from "../../common/time.js";
import { answersTo } from "../thread/conversation.js";
import { type IssueState, isMaintainer } from "../thread/state.js";

export const FRESH = 7 * DAY;

/** Why the bot may not speak first here. */
export function whyNotUnasked(state: IssueState): string | undefined {
  const { conversation, config, now, installedAt } = state;
  if (now - conversation.createdAt > FRESH) return "it is more than 7 days old";
  // GitHub's times are whole seconds.
  const start = config.settings["start-date"]?.getTime() ?? installedAt;
  if (start !== undefined && conversation.createdAt + SECOND <= start) return "it was opened before the start date";
  if (wasDeleted(state)) return "the bot's comment was deleted";
  const answered = answersTo(conversation).some(({ author }) => isMaintainer(state, author));
  return answered ? "a maintainer has answered" : undefined;
}

/** For an issue without a diagnosis comment. Labels follow the comment, so one of them shows that there was one. */
export function wasDeleted({ conversation, config }: IssueState): boolean {
  const { labels } = config.settings;
  // Other workflows add `needs-information` under the Action's identity.
  const telling = [labels["known-cause"], labels["possible-regression"], labels["needs-details"]].flatMap((label) =>
    label && !sameName(label, labels["needs-information"]) ? label : [],
  );
  return conversation.events.some(
    ({ type, byBot, label }) => type === "labeled" && byBot && includesName(telling, label),
  );
}
