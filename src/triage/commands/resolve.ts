import type { CommandResult } from "../../comment/replies.js";
import { includesName } from "../../common/names.js";
import { DAY } from "../../common/time.js";
import { isBefore, isFormerId } from "../thread/comment-ids.js";
import { botCommentsOf, type UserComment } from "../thread/conversation.js";
import type { MarkerOf } from "../thread/marker.js";
import { commandUse, fits, fitsRepository, PER_ISSUE, type QuotaUse } from "../thread/quota.js";
import { type IssueState, isMaintainer, whyIgnored } from "../thread/state.js";
import { type Overrides, overridesOf, withReply } from "./overrides.js";
import { remembered, runCommand } from "./run.js";

const COMMANDS_EXPIRE = 7 * DAY;

/** A comment with commands, and the reply or the notice that it gets. */
export interface CommandRequest {
  userComment: UserComment;
  marker: MarkerOf<"reply" | "limit">;
  results: CommandResult[];
}

export interface CommandResults {
  requests: CommandRequest[];
  /** As they stand once the requests are answered. */
  overrides: Overrides;
  /** What the requests take of the repository's allowance. */
  uses: QuotaUse[];
}

export function pendingCommands({ conversation, config, now }: IssueState): UserComment[] {
  const answers = [...botCommentsOf(conversation, "reply"), ...botCommentsOf(conversation, "limit")];
  // Commands are taken in order, so an answer to a later one settles those that were dropped, or whose reply was deleted.
  const isSettled = (userComment: UserComment) =>
    answers.some((answer) => {
      const { to } = answer.marker;
      if (isFormerId(to, conversation)) return isBefore(userComment, answer);
      return to === userComment.id || (to > userComment.id && answer.createdAt > userComment.updatedAt);
    });
  return conversation.userComments
    .filter((userComment) => userComment.commands.length > 0 && now - userComment.createdAt <= COMMANDS_EXPIRE)
    .filter(
      (userComment) =>
        !includesName(config.settings["ignore-authors"], userComment.author.login) && !isSettled(userComment),
    );
}

/** Decides each pending command in turn. `used` is what the whole repository has used. */
export function resolveCommands(pending: UserComment[], state: IssueState, used: QuotaUse[]): CommandResults {
  const { conversation, config } = state;
  const commands: CommandResults = { requests: [], overrides: overridesOf(conversation), uses: [] };

  for (const userComment of pending) {
    const byMaintainer = isMaintainer(state, userComment.author);
    if (!byMaintainer && whyIgnored(conversation, config.settings)) continue;

    // An edit can add the command, so an old comment's age must not get it past the limits.
    const at = userComment.updatedAt;
    const { marker, results } = answer(userComment, byMaintainer ? undefined : at, commands.overrides, state);
    if (results.length === 0) continue;

    const markers = [...conversation.botComments, ...commands.requests].map((each) => each.marker);
    const timesOf = (kind: "reply" | "limit") => markers.flatMap((each) => (each.kind === kind ? (each.at ?? []) : []));
    const hasRoom = (use: QuotaUse) => fitsRepository(use, [...used, ...commands.uses]);
    const use = commandUse("answer", userComment.id, at);
    const notice = commandUse("notice", userComment.id, at);
    const scope = fits(at, timesOf("reply"), PER_ISSUE) ? "repository" : "issue";

    if (byMaintainer || (scope === "repository" && hasRoom(use))) {
      commands.requests.push({ userComment, marker, results });
      commands.overrides = withReply(commands.overrides, marker);
      if (!byMaintainer) commands.uses.push(use);
    } else if (fits(at, timesOf("limit"), 1) && (scope === "issue" || hasRoom(notice))) {
      commands.requests.push({ userComment, marker: { kind: "limit", to: userComment.id, at, scope }, results: [] });
      if (scope === "repository") commands.uses.push(notice);
    }
  }
  return commands;
}

export function asksFor({ results }: CommandRequest, ...types: CommandResult["type"][]): boolean {
  return results.some(({ type }) => types.includes(type));
}

function answer(userComment: UserComment, at: number | undefined, overrides: Overrides, state: IssueState) {
  let marker: MarkerOf<"reply"> = { kind: "reply", to: userComment.id, at };
  const results: CommandResult[] = [];
  for (const command of userComment.commands) {
    const result = runCommand(command, userComment, withReply(overrides, marker), state);
    if (!result) continue;
    results.push(result);
    marker = remembered(marker, result);
  }
  return { marker, results };
}
