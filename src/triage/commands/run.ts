import { type CommandResult, NO_LONGER_APPLIES } from "../../comment/replies.js";
import { hashOf } from "../../common/hash.js";
import { findEntry } from "../../knowledge/knowledge.js";
import { nearest } from "../../knowledge/nearest.js";
import { diagnosisComment, type UserComment } from "../thread/conversation.js";
import type { MarkerOf } from "../thread/marker.js";
import { type Command, SUBCOMMANDS } from "../thread/parse-commands.js";
import { type IssueState, isMaintainer, type Shown } from "../thread/state.js";
import { isWithdrawn, type Overrides } from "./overrides.js";

/** Undefined when the command gets no answer, because the bot is off. */
export function runCommand(
  command: Command,
  userComment: UserComment,
  overrides: Overrides,
  state: IssueState,
): CommandResult | undefined {
  if (state.config.broken.length > 0) return { type: "broken", problems: state.config.broken };
  const byMaintainer = isMaintainer(state, userComment.author);

  if (command.name === "off" || command.name === "on") {
    return byMaintainer ? { type: command.name } : { type: "refused", command: command.name };
  }
  if (overrides.off) return byMaintainer ? { type: "is-off" } : undefined;

  switch (command.name) {
    case "diagnose":
      return { type: "look" };
    case "help":
      return { type: "help" };
    case "unknown":
      return { type: "unknown-command", word: command.word, nearest: nearest(command.word, SUBCOMMANDS) };
    case "learn":
    case "trace":
      return byMaintainer ? { type: command.name } : { type: "refused", command: command.name };
    case "confirm":
      if (!byMaintainer) return { type: "refused", command: "confirm" };
      return command.id ? aboutEntry("confirm", command.id, state) : { type: "id-needed" };
    case "solved":
      if (!byMaintainer && !userComment.byReporter) return { type: "refused", command: "solved" };
      return command.id ? aboutEntry("solved", command.id, state) : solvedByTop(overrides, state);
    case "wrong":
      if (!byMaintainer && !userComment.byReporter) return { type: "refused", command: "wrong" };
      return command.id && (!command.mayBeReason || findEntry(state.config.knowledge(), command.id))
        ? aboutEntry("wrong", command.id, state)
        : withdrawTop(userComment, overrides, state);
  }
}

/** What a reply has to remember of its results. */
export function remembered(reply: MarkerOf<"reply">, result: CommandResult): MarkerOf<"reply"> {
  if (result.type === "off" || result.type === "on") return { ...reply, off: result.type === "off" };
  if (result.type === "confirm") return { ...reply, pinned: result.id };
  if (result.type === "solved") return { ...reply, solved: result.id };
  if (result.type === "solved-otherwise") return { ...reply, solved: null };
  if (result.type === "dismissed") return { ...reply, dismissed: true };
  if (result.type !== "wrong") return reply;
  const pinned = reply.pinned === result.id ? undefined : reply.pinned;
  return { ...reply, pinned, withdrawn: [...(reply.withdrawn ?? []), result.id] };
}

function aboutEntry(type: "wrong" | "confirm" | "solved", id: string, state: IssueState): CommandResult {
  const knowledge = state.config.knowledge();
  const entry = findEntry(knowledge, id);
  if (entry) return { type, id: entry.id, title: entry.title };
  const shown = shownIn(state).ids;
  const all = knowledge.entries.map((each) => each.id);
  return { type: "unknown-entry", command: type, id, nearest: nearest(id, shown) ?? nearest(id, all), shown };
}

function withdrawTop(userComment: UserComment, overrides: Overrides, state: IssueState): CommandResult {
  // After an interruption the comment is already without the finding, and the next one must not go too.
  const begun = diagnosisComment(state.conversation)?.marker.withdrawn.find(({ by }) => by === userComment.id)?.id;
  if (!begun && overrides.dismissedBy === userComment.id) return { type: "dismissed" };
  const { ids, isEmpty } = shownIn(state);
  const id = begun ?? overrides.pinned ?? ids.find((each) => !isWithdrawn(overrides, each));
  if (!id) return { type: isEmpty || overrides.dismissedBy ? "nothing-to-withdraw" : "dismissed" };
  return { type: "wrong", id, title: findEntry(state.config.knowledge(), id)?.title ?? id };
}

function solvedByTop(overrides: Overrides, state: IssueState): CommandResult {
  // A finding that the reporter has not seen can't have helped.
  const shown = shownIn({ ...state, unposted: undefined }).ids;
  const id = overrides.pinned ?? shown.find((each) => !isWithdrawn(overrides, each));
  if (!id) return { type: "solved-otherwise" };
  return { type: "solved", id, title: findEntry(state.config.knowledge(), id)?.title ?? id };
}

function shownIn({ conversation, unposted = { ids: [], isEmpty: true } }: IssueState): Shown {
  const marker = diagnosisComment(conversation)?.marker;
  if (!marker) return unposted;
  return { ids: marker.findings.map(({ id }) => id), isEmpty: marker.text === hashOf(NO_LONGER_APPLIES) };
}
