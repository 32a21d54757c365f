import type { ShippedFix } from "../../advice/shipped.js";
import { shippedText } from "../../comment/follow-ups.js";
import type { Finding } from "../../matchers/types.js";
import { type BotComment, botCommentsOf, type Conversation } from "../thread/conversation.js";
import type { IssueState } from "../thread/state.js";
import type { Write } from "../thread/write.js";

/** The releases with the cause's fix that the reporter has heard of. Undefined if the cause itself is news to them. */
export function releasesTold(
  { marker, body }: BotComment<"diagnosis">,
  cause: Finding | undefined,
  { tagged }: ShippedFix,
): string[] | undefined {
  if (!marker.findings.some(({ id, confidence }) => id === cause?.entry.id && confidence === "likely"))
    return undefined;
  // An earlier release of the bot wrote them only into the text.
  return marker.shipped ?? tagged.filter((version) => body.includes(`**${version}**`));
}

/** The reporter was answered before the release that they need was made. */
export function isNews(botComment: BotComment<"diagnosis">, cause: Finding | undefined, fix: ShippedFix): boolean {
  const told = releasesTold(botComment, cause, fix);
  return told !== undefined && fix.forReporter.length > 0 && !fix.forReporter.some((version) => told.includes(version));
}

/** An issue hears of a release only once. */
export function announcement(conversation: Conversation, fix: ShippedFix): Write[] {
  if (fix.forReporter.length === 0 || botCommentsOf(conversation, "shipped").length > 0) return [];
  const marker = { kind: "shipped" as const, releases: fix.forReporter };
  return [{ type: "comment", marker, text: shippedText(fix, conversation.open) }];
}

/** A closed issue that has yet to hear of its fix. A host may not remember a reply that was deleted, so any deletion counts as one. */
export function awaitsAnnouncement({ conversation, config, posted }: IssueState): boolean {
  const { open, closedAt, events } = conversation;
  if (open || !config.settings["announce-fixes"] || botCommentsOf(conversation, "shipped").length > 0) return false;
  return !posted?.shipped && !events.some(({ type, at }) => type === "comment_deleted" && at > (closedAt ?? 0));
}
