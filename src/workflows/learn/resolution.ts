import type { ArchivedComment, ResolvedIssue } from "../../history/archive.js";
import { isAutomation } from "../../triage/thread/accounts.js";
import { type Claim, spokenIn } from "../../triage/thread/resolution.js";

const ADVICE =
  /\b(?:work-?around|solution|solved|fix(?:ed|es)?|resolved|turn(?:s|ed) out|root cause|caused by|the (?:problem|issue|cause) (?:is|was)|you (?:need|have|must|should|can)|need(?:s|ed)? to|make sure|upgrad\w+|set(?:ting)?|add(?:ed|ing)?|remov\w+|did the trick)\b/i;
const WORKAROUND =
  /\b(?:as a (?:temporary )?work-?around|work-?around(?: is|:)|to work around|until (?:you can upgrade|then)|in the meantime,? (?:you|set|use))/i;
const LONG_ENOUGH = 40;

/** The one that names the fix; or else the last that gives advice, from the project's own people if any does. */
export function resolvingComment(thread: ResolvedIssue, [claim]: Claim[]): ArchivedComment | undefined {
  if (claim) return claim.comment;
  const advice = spokenIn(thread.comments).filter(({ words }) => !words.endsWith("?") && ADVICE.test(words));
  const best =
    advice.findLast(({ comment }) => comment.byInsider) ?? advice.findLast(({ words }) => words.length >= LONG_ENOUGH);
  return best?.comment;
}

/** For a thread without a known fix. One that is still open is the maintainer's to judge. */
export function wasClosedUnresolved(thread: ResolvedIssue, resolving: ArchivedComment | undefined): boolean {
  if (!thread.isClosed) return false;
  const wentStale = thread.comments.some(
    ({ author, body }) => author && isAutomation(author) && /^\/close\b/m.test(body),
  );
  // "Not planned" is also how a maintainer closes a question that they have answered.
  return !resolving || wentStale || (thread.declined && !resolving.byInsider);
}

/** The last paragraph that offers one outright, from that sentence on. */
export function workaroundIn({ comments }: ResolvedIssue): string | undefined {
  const paragraphs = spokenIn(comments).flatMap(({ comment }) => adviceIn(comment).split(/\n\s*\n/));
  const sentences = paragraphs
    .findLast((text) => WORKAROUND.test(text) && !/[?:]\s*$|```|\bI\b/.test(text))
    ?.split(/(?<=[.!?])\s+/);
  return sentences?.slice(sentences.findIndex((sentence) => WORKAROUND.test(sentence))).join(" ");
}

/** Without quotations, commands and mentions, which belong to that conversation. Code stays. */
export function adviceIn({ body }: ArchivedComment): string {
  return body
    .slice(0, 8000)
    .replace(/<!--[\s\S]*?(?:-->|$)|^(?:>.*|\/[a-z-]+(?:[ \t].*)?)\r?$/gm, "")
    .replace(/(?<=^|\s)@[\w-]+(?:\/[\w-]+)?[,:]? ?/g, "")
    .replace(/(?:\r?\n){3,}/g, "\n\n");
}
