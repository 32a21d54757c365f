import { redact } from "../common/redact.js";
import { type Condition, childrenOf } from "../knowledge/condition.js";
import type { Entry } from "../knowledge/entry.js";
import type { Knowledge } from "../knowledge/knowledge.js";
import type { IssueText } from "../report/types.js";
import { evaluate } from "./conditions/index.js";
import type { MatchContext } from "./context.js";
import { contextFor } from "./match-entry.js";
import { matchReport } from "./match-report.js";
import type { Confidence, DiagnoseOptions } from "./types.js";

export interface Explanation {
  id: string;
  /** Null for a near match. */
  confidence: Confidence | null;
  /** What stopped a near match. */
  reason: string | null;
  likely: ConditionTrace[];
  possible: ConditionTrace[];
  unless: ConditionTrace[];
}

export interface ConditionTrace {
  condition: string;
  /** Null when the report lacks the data to decide. */
  holds: boolean | null;
  /** Where it was found, such as `body:12`. */
  at: string | null;
  steps: ConditionTrace[];
}

/**
 * The findings, then the near matches: entries of which some printed or pasted evidence is there.
 * A repository's own come first, since their author is who asks, and then those with the most such evidence.
 */
export function explain(issue: IssueText, knowledge: Knowledge, options: DiagnoseOptions = {}): Explanation[] {
  const matched = matchReport(issue, knowledge, options);
  const { matches, misses, periods } = matched;
  const found = matches.map(({ entry, confidence, period }) => ({
    ...traced(entry, contextFor(entry, period, matched)),
    confidence,
    reason: null,
  }));
  const near = misses
    .flatMap(({ entry, reason }) => {
      const explanation = { ...traced(entry, contextFor(entry, periods[0], matched)), confidence: null, reason };
      const nearness = Math.max(0, ...[...explanation.likely, ...explanation.possible].map(nearnessOf));
      return nearness > 0 ? { explanation, nearness, isOwn: entry.pack === null } : [];
    })
    .sort((a, b) => Number(b.isOwn) - Number(a.isOwn) || b.nearness - a.nearness);
  return [...found, ...near.map(({ explanation }) => explanation)];
}

function traced(entry: Entry, context: MatchContext): Omit<Explanation, "confidence" | "reason"> {
  const trace = (conditions: Condition[]) => conditions.map((condition) => traceOf(condition, context));
  return { id: entry.id, likely: trace(entry.likely), possible: trace(entry.possible), unless: trace(entry.unless) };
}

function traceOf(condition: Condition, context: MatchContext): ConditionTrace {
  const { truth = null, hits } = evaluate(condition, context);
  const steps = childrenOf(condition).map((child) => traceOf(child, context));
  const [[kind, value] = ["", ""]] = Object.entries(condition);
  const hit = steps.length === 0 ? hits[0] : undefined;
  return {
    condition: steps.length > 0 ? kind : `${kind}: ${typeof value === "string" ? value : JSON.stringify(value)}`,
    holds: truth,
    at: hit ? `${redact(hit.post.in)}:${hit.quote().line}` : null,
    steps,
  };
}

/** A route that holds whole was stopped by something else, and is nearer than any part of one. */
function nearnessOf(route: ConditionTrace): number {
  return route.holds ? Number.MAX_SAFE_INTEGER : evidenceIn(route);
}

/** The length of the conditions on output and manifests that hold. A long line says more than a name. */
function evidenceIn({ condition, at, steps }: ConditionTrace): number {
  if (condition === "not" || /^(?:words|about|symptom):/.test(condition)) return 0;
  return steps.reduce((sum, step) => sum + evidenceIn(step), at === null ? 0 : condition.length);
}
