import { type ConditionResult, type MatchContext, resultOf } from "../context.js";
import { locate, weightOf } from "../locate.js";
import { anchorOf } from "../prefilter.js";
import { firstHit, passagesWith } from "./passages.js";

export function matchLog(pattern: string, context: MatchContext): ConditionResult {
  const passages = passagesWith(anchorOf(pattern), context);
  if (passages.length === 0) return resultOf(undefined);
  return resultOf(firstHit(passages, (searched) => locate(searched, pattern), weightOf(pattern)));
}
