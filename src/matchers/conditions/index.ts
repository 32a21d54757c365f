import type { Condition } from "../../knowledge/condition.js";
import { listOf } from "../../knowledge/values.js";
import type { ConditionResult, Hit, MatchContext } from "../context.js";
import { resultOf } from "../context.js";
import { matchField } from "./field.js";
import { matchLog } from "./log.js";
import { matchRegex } from "./regex.js";
import { matchSequence } from "./sequence.js";
import { matchVersion } from "./version.js";
import { matchAbout, matchWords } from "./words.js";

/** Three-valued logic: what is unknown stays unknown, also under `not`. */
export function evaluate(condition: Condition, context: MatchContext): ConditionResult {
  if (condition.log) return matchLog(condition.log, context);
  if (condition.regex) return matchRegex(condition.regex, context);
  if (condition.words) return matchWords(listOf(condition.words), context);
  if (condition.about) return matchAbout(listOf(condition.about), context);
  if (condition.field) return matchField(condition.field, context);
  if (condition.version) return matchVersion(condition.version, context);
  if (condition.sequence) return matchSequence(condition.sequence, context);
  if (condition.symptom) return bestOf(listOf(condition.symptom).map((id) => matchSymptom(id, context)));
  if (condition.all) return allOf(condition.all, context);
  if (condition.any) return bestOf(condition.any.map((each) => evaluate(each, context)));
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

/** A program printed it, and it tells more than the symptom. */
export function isPrintedSign({ from, isSymptom }: Hit): boolean {
  return (from === "log" || from === "screenshot") && !isSymptom;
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

/** The result with the best evidence stands for all. */
function bestOf(results: ConditionResult[]): ConditionResult {
  const merit = ({ truth, hits }: ConditionResult) =>
    truth === false ? 0 : (truth ? 4 : 1) + (hits.length === 0 ? 0 : hits.some(isSolid) ? 2 : 1);
  return results.reduce((best, result) => (merit(result) > merit(best) ? result : best), resultOf(undefined));
}

/** Many entries name one symptom, so each is evaluated once for a report's period. */
const symptomResults = new WeakMap<MatchContext["symptoms"], Map<string, ConditionResult>>();

function matchSymptom(id: string, context: MatchContext): ConditionResult {
  const { symptoms, since, withIgnored } = context;
  const known = symptomResults.get(symptoms) ?? new Map<string, ConditionResult>();
  symptomResults.set(symptoms, known);
  const key = `${id} ${since} ${withIgnored}`;
  const remembered = known.get(key);
  if (remembered) return remembered;

  const shown = symptoms.get(id)?.when.map((each) => evaluate(each, context)) ?? [];
  const { truth, hits } = bestOf(shown.filter((result) => result.truth));
  const result = { truth, hits: hits.map((hit) => ({ ...hit, isSymptom: true })) };
  known.set(key, result);
  return result;
}
