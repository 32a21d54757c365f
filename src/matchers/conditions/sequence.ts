import { redact } from "../../common/redact.js";
import type { SequenceCondition } from "../../knowledge/condition.js";
import { listOf } from "../../knowledge/values.js";
import { type ConditionResult, type MatchContext, resultOf } from "../context.js";
import { shortened } from "../excerpt.js";
import { occursIn, weightOf } from "../locate.js";
import { anchorOf } from "../prefilter.js";
import type { Passage } from "../search.js";
import { passagesWith } from "./passages.js";

const UNITS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000 };

interface SequenceRecord {
  role: "from" | "to" | "without";
  key: string;
  time: number;
  passage: Passage;
}

export function matchSequence(sequence: SequenceCondition, context: MatchContext): ConditionResult {
  const [least, most] = [millisecondsOf(sequence.after) ?? 0, millisecondsOf(sequence.within) ?? Infinity];
  const sequenceRecords = (["from", "without", "to"] as const).flatMap((role) => recordsOf(role, sequence, context));
  const begun = new Map<string, SequenceRecord>();
  for (const found of sequenceRecords.sort((a, b) => a.time - b.time)) {
    const first = begun.get(found.key);
    if (found.role === "from") begun.set(found.key, found);
    else if (found.role === "without") begun.delete(found.key);
    else if (first && found.time - first.time >= least && found.time - first.time <= most) {
      const { post, record } = first.passage;
      return resultOf({
        from: post.origin === "screenshot" ? "screenshot" : "log",
        post,
        weight: weightOf(sequence.from) + weightOf(sequence.to),
        quote: () => ({ text: shortened(redact(describe(sequence, first, found))), line: record.line, count: 1 }),
      });
    }
  }
  return resultOf(undefined);
}

function recordsOf(role: SequenceRecord["role"], sequence: SequenceCondition, context: MatchContext): SequenceRecord[] {
  const text = sequence[role];
  if (!text) return [];
  return passagesWith(anchorOf(text), context).flatMap((passage) => {
    const { fields, time } = passage.record;
    const key = listOf(sequence.key)
      .map((name) => fields[name])
      .find((value) => typeof value === "string");
    return key && time !== undefined && occursIn(passage.folded, text) ? [{ role, key, time, passage }] : [];
  });
}

function millisecondsOf(duration: string | undefined): number | undefined {
  return duration ? Number.parseInt(duration, 10) * (UNITS[duration.slice(-1)] ?? 0) : undefined;
}

function describe({ from, to, without }: SequenceCondition, first: SequenceRecord, last: SequenceRecord): string {
  const seconds = Math.round((last.time - first.time) / 1000);
  const elapsed = seconds < 120 ? `${seconds} seconds` : `${Math.round(seconds / 60)} minutes`;
  return `${first.key}: "${from}", then "${to}" ${elapsed} later${without ? `, with no "${without}"` : ""}`;
}
