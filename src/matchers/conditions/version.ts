import type { ConditionResult, MatchContext } from "../context.js";
import { isWithin } from "../ranges.js";

export function matchVersion(ranges: Record<string, string>, context: MatchContext): ConditionResult {
  const truths = Object.entries(ranges).map(([key, range]) => {
    const line = context.lineOf(key);
    if (line === "other") return false;
    return line === "unknown" ? undefined : isWithin(line.version, range);
  });
  return { truth: truths.includes(false) ? false : truths.includes(undefined) ? undefined : true, hits: [] };
}
