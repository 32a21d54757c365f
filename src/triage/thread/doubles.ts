import { HOUR } from "../../common/time.js";
import type { BotComment, Conversation } from "./conversation.js";
import type { Write } from "./write.js";

/** Deletes the newer copy of each comment that the bot has posted twice. */
export function removeDoubles(conversation: Conversation): Write[] {
  const { botComments } = conversation;
  return botComments
    .filter((newer, index) => botComments.slice(0, index).some((older) => isCopy(newer, older, conversation)))
    .map(({ id }) => ({ type: "delete", comment: id }));
}

function isCopy(newer: BotComment, older: BotComment, { userComments, events }: Conversation): boolean {
  const [{ marker }, { marker: first }] = [newer, older];
  if (marker.kind !== first.kind) return false;
  if (["diagnosis", "pointer", "regression", "shipped"].includes(marker.kind)) return true;
  if (marker.kind === "credential") return newer.createdAt - older.createdAt < HOUR;
  if ("to" in marker && "to" in first) return marker.to === first.to;

  // An issue can be warned or closed again, but only after something has happened.
  const times = [
    ...userComments.map(({ updatedAt }) => updatedAt),
    ...events.flatMap(({ byBot, at }) => (byBot ? [] : at)),
  ];
  return (
    JSON.stringify(marker) === JSON.stringify(first) &&
    newer.createdAt - older.createdAt < HOUR &&
    !times.some((at) => at >= older.createdAt && at <= newer.createdAt)
  );
}
