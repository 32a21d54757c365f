import type { Condition } from "../../knowledge/condition.js";
import { listOf } from "../../knowledge/values.js";
import type { ConditionResult, Hit, MatchContext } from "../context.js";
import { matchField } from "./field.js";
import { matchLog } from "./log.js";
import { matchRegex } from "./regex.js";
import { matchSequence } from "./sequence.js";
import { matchVersion } from "./version.js";
import { matchWords } from "./words.js";

/** Three-valued logic: what is unknown stays unknown, also under `not`. */
export function evaluate(condition: Condition, context: MatchContext): ConditionResult {
  if (condition.log) return matchLog(condition.log, context);
  if (condition.regex) return matchRegex(condition.regex, context);
  if (condition.words) return matchWords(listOf(condition.words), context);
  if (condition.field) return matchField(condition.field, context);
  if (condition.version) return matchVersion(condition.version, context);
  if (condition.sequence) return matchSequence(condition.sequence, context);
  if (condition.all) return allOf(condition.all, context);
  if (condition.any) return anyOf(condition.any, context);
  if (condition.not) {
    const { truth } = evaluate(condition.not, context);
    return { truth: truth === undefined ? undefined : !truth, hits: [] };
  }
  return { truth: context.managed === undefined ? undefined : context.managed === condition.managed, hits: [] };
}

export function holdsAny(conditions: Condition[], context: MatchContext): boolean {
  return conditions.some((condition) => evaluate(condition, context).truth);
}

/** Printed or pasted by the reporter, as against described or misread. */
export function isSolid({ from }: Hit): boolean {
  return from === "log" || from === "field";
}

function allOf(conditions: Condition[], context: MatchContext): ConditionResult {
  const whole: ConditionResult = { truth: true, hits: [] };
  for (const condition of conditions) {
    const { truth, hits } = evaluate(condition, context);
    if (truth === false) return { truth, hits: [] };
    whole.truth &&= truth;
    whole.hits.push(...hits);
  }
  return whole;
}

/** The outcome with the best evidence stands for all. */
function anyOf(conditions: Condition[], context: MatchContext): ConditionResult {
  const merit = ({ truth, hits }: ConditionResult) =>
    truth === false ? 0 : (truth ? 4 : 1) + (hits.length === 0 ? 0 : hits.some(isSolid) ? 2 : 1);
  return conditions
    .map((condition) => evaluate(condition, context))
    .reduce((best, result) => (merit(result) > merit(best) ? result : best));
}
