import type { Repository } from "../../advice/repository.js";
import { NO_TRACE, traceText } from "../../comment/trace.js";
import { Failure } from "../../common/errors.js";
import type { Conversation } from "../../triage/thread/conversation.js";
import { reporterText } from "../../triage/thread/reporter-text.js";
import type { Context } from "../context.js";
import { trace } from "./trace.js";

/** The reply to `/diagnose trace`. */
export async function traceReply(
  conversation: Conversation,
  repository: Repository,
  { log }: Context,
): Promise<string> {
  if (!repository.profile.settings.source) return NO_TRACE.off;
  try {
    const found = await trace(reporterText(conversation), repository, conversation);
    return found ? traceText(found) : NO_TRACE.noClone;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // Git's message can name folders of this machine.
    log.warn({ problem: error.message }, "couldn't trace a report");
    return NO_TRACE.failed;
  }
}
