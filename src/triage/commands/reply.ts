import type { Advice } from "../../advice/advice.js";
import { isCause } from "../../advice/causes/findings.js";
import { type CommandResult, limitText, lookText, meTooText, resultText, skippedText } from "../../comment/replies.js";
import type { Diagnosis } from "../../matchers/types.js";
import type { GatheredAdvice } from "../gathered-advice.js";
import { diagnosisComment, type UserComment } from "../thread/conversation.js";
import { PER_ISSUE, PER_REPOSITORY } from "../thread/quota.js";
import type { IssueState } from "../thread/state.js";
import type { Write } from "../thread/write.js";
import { asksFor, type CommandRequest } from "./resolve.js";

const LOOKS_PASTED = /```|~~~|\d\d:\d\d:\d\d|\b(?:error|failed|fatal|panic)\b.*[:=]|"level"/i;

/** Words beside the command, such as "let's see what the bot thinks", are not a report of one's own. */
function meTooOf(userComment: UserComment, { pastes }: GatheredAdvice): Advice | undefined {
  const paste = pastes?.get(userComment.id);
  const hasLog = paste?.diagnosis.findings.some(({ evidence }) => evidence.some(({ from }) => from !== "words"));
  const hasFile = paste?.files.read || paste?.files.unread.length;
  const unquoted = userComment.rest.replace(/^>.*/gm, "").slice(0, 2000);
  return hasLog || hasFile || LOOKS_PASTED.test(unquoted) ? paste : undefined;
}

export function wantsLook(request: CommandRequest, gathered: GatheredAdvice): boolean {
  return asksFor(request, "look") && !meTooOf(request.userComment, gathered);
}

export function reactionTo(request: CommandRequest): Write[] {
  if (request.marker.kind === "limit") return [];
  const failed = asksFor(request, "broken", "refused", "unknown-command", "unknown-entry", "id-needed");
  const content = failed ? "confused" : asksFor(request, "look", "learn", "trace") ? "eyes" : "+1";
  return [{ type: "react", comment: request.userComment.id, content }];
}

export function replyTo(request: CommandRequest, gathered: GatheredAdvice, state: IssueState): Write {
  const { marker, userComment, results } = request;
  if (marker.kind === "limit") {
    return {
      type: "comment",
      marker,
      text: limitText(marker.scope, marker.scope === "issue" ? PER_ISSUE : PER_REPOSITORY),
    };
  }
  const { skipped } = state.config;
  const parts = results.flatMap((result) => textOf(result, userComment, gathered, state) ?? []);
  if (asksFor(request, "look", "unknown-entry") && skipped.length > 0) parts.push(skippedText(skipped));
  const looked = wantsLook(request, gathered) || undefined;
  return { type: "comment", marker: { ...marker, looked }, text: [...new Set(parts)].join("\n\n") };
}

function textOf(
  result: CommandResult,
  userComment: UserComment,
  gathered: GatheredAdvice,
  { conversation }: IssueState,
): string | undefined {
  const { advice, draft, trace } = gathered;
  if (result.type === "learn") return draft;
  if (result.type === "trace") return trace;
  if (result.type !== "look") return resultText(result);
  if (!advice) return undefined;

  const paste = meTooOf(userComment, gathered);
  if (paste) return meTooText(paste, compare(paste.diagnosis, advice.diagnosis));
  return lookText(advice, diagnosisComment(conversation)?.url);
}

function compare(theirs: Diagnosis, reporters: Diagnosis): "same" | "perhaps" | "different" | "unknown" {
  const [own] = theirs.findings.filter(isCause);
  const causes = reporters.findings.filter(isCause);
  if (!own || causes.length === 0) return "unknown";
  const shared = causes.find(({ entry }) => entry.id === own.entry.id);
  if (!shared) return own.confidence === "likely" ? "different" : "unknown";
  return own.confidence === "likely" && shared.confidence === "likely" ? "same" : "perhaps";
}
