import { compileRegex, shortest } from "../../knowledge/regex.js";
import { type ConditionResult, type MatchContext, resultOf } from "../context.js";
import type { Span } from "../locate.js";
import { memoised } from "../memoised.js";
import { anchorsOfRegex } from "../prefilter.js";
import { firstHit, passagesWith } from "./passages.js";

const SPACES = /\s{2,}|[^\S ]/g;

const compiled = memoised(compileRegex);

export function matchRegex(pattern: string, context: MatchContext): ConditionResult {
  const anchors = anchorsOfRegex(pattern);
  const { posts } = context.search;
  const passages = [...new Set(anchors.flatMap((anchor) => passagesWith(anchor, context)))].sort(
    (a, b) => posts.indexOf(a.post) - posts.indexOf(b.post) || a.record.line - b.record.line,
  );
  return resultOf(firstHit(passages, ({ text }) => find(text, pattern), shortest(anchors)));
}

function find(text: string, pattern: string): Span | undefined {
  const spaced = text.replace(SPACES, " ");
  // Testing runs on a DFA, and is much quicker than finding.
  if (!compiled(pattern).test(spaced)) return undefined;
  const matcher = compiled(pattern).matcher(spaced);
  return matcher.find() ? { start: offsetIn(text, matcher.start()), end: offsetIn(text, matcher.end()) } : undefined;
}

/** Where an offset in the text with single spaces lies in the text as it was. */
function offsetIn(text: string, offset: number): number {
  let at = offset;
  for (const spaces of text.matchAll(SPACES)) {
    if (spaces.index >= at) break;
    at += spaces[0].length - 1;
  }
  return at;
}
