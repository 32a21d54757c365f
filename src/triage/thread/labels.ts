import { includesName, sameName } from "../../common/names.js";
import type { Conversation, TimelineEvent } from "./conversation.js";
import type { Issue } from "./thread.js";
import type { Write } from "./write.js";

export function hasLabel({ labels }: Issue, label: string | null): boolean {
  return includesName(labels, label);
}

export function additionOf({ events }: Conversation, label: string | null): TimelineEvent | undefined {
  return events.findLast((event) => event.type === "labeled" && sameName(event.label, label));
}

export function removalsOf({ events }: Conversation, label: string | null): TimelineEvent[] {
  return events.filter((event) => event.type === "unlabeled" && sameName(event.label, label));
}

/** The issue has the label, and it was the bot that added it. */
export function isOwnLabel(conversation: Conversation, label: string | null): label is string {
  return hasLabel(conversation, label) && additionOf(conversation, label)?.byBot === true;
}

/** A label that anyone else removed is never put back. */
export function addLabels(conversation: Conversation, wantedLabels: (string | null)[]): Write[] {
  const labels = [...new Set(wantedLabels)]
    .filter((label) => label !== null)
    .filter((label) => !hasLabel(conversation, label) && removalsOf(conversation, label).every(({ byBot }) => byBot));
  return labels.length > 0 ? [{ type: "label", labels }] : [];
}

export function removeLabels({ labels }: Issue, unwanted: string[]): Write[] {
  return labels.filter((label) => includesName(unwanted, label)).map((label) => ({ type: "unlabel", label }));
}

export function removeOwnLabels(conversation: Conversation, unwanted: (string | null)[]): Write[] {
  return removeLabels(
    conversation,
    unwanted.filter((label) => isOwnLabel(conversation, label)),
  );
}
