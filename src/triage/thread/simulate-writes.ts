import { sameName } from "../../common/names.js";
import type { Conversation, TimelineEvent } from "./conversation.js";
import type { IssueState } from "./state.js";
import type { Write } from "./write.js";

/** The issue's labels and state once these writes are made. The bot's own writes bring no event to look again on. */
export function simulateWrites(conversation: Conversation, writes: Write[], now: number): Conversation {
  let { labels, open } = conversation;
  const events = [...conversation.events];
  function record(type: string, label: TimelineEvent["label"]): void {
    events.push({ type, label, at: now, actor: { login: "" }, byBot: true, byPerson: false });
  }

  for (const write of writes) {
    if (write.type === "label") {
      labels = [...labels, ...write.labels];
      for (const label of write.labels) record("labeled", label);
    } else if (write.type === "unlabel") {
      labels = labels.filter((label) => !sameName(label, write.label));
      record("unlabeled", write.label);
    } else if (write.type === "close" || write.type === "reopen") {
      open = write.type === "reopen";
      record(open ? "reopened" : "closed", null);
    }
  }
  return { ...conversation, labels, open, events };
}

export function stateAfter(state: IssueState, writes: Write[]): IssueState {
  return { ...state, conversation: simulateWrites(state.conversation, writes, state.now) };
}
