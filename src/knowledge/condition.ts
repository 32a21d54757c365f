import { z } from "zod";
import { piecesOf } from "../report/fold.js";
import { phrasesOf } from "../report/stems.js";
import { regexFault } from "./regex.js";
import { duration, id, oneOrMore, versionRange } from "./values.js";

const logText = z
  .string()
  .max(1000)
  .refine((text) => piecesOf(text).join("").length >= 2, "needs some text besides <*>, quotes and spaces");

const regex = z
  .string()
  .min(1)
  .max(1000)
  .superRefine((pattern, context) => {
    const message = regexFault(pattern);
    if (message) context.addIssue({ code: "custom", message });
  });

export const phrases = z
  .string()
  .refine((item) => phrasesOf(item).length > 0, "needs a word besides articles and auxiliaries");

const fieldValue = z.union([z.string(), z.number(), z.boolean()]);

const field = z
  .record(z.string().min(1), oneOrMore(fieldValue).nullable())
  .refine((fields) => Object.keys(fields).length > 0, "needs a path and a value");

const sequence = z.strictObject({
  key: oneOrMore(z.string().min(1)),
  from: logText,
  to: logText,
  after: duration.optional(),
  within: duration.optional(),
  without: logText.optional(),
});

export type FieldCondition = z.output<typeof field>;
export type SequenceCondition = z.output<typeof sequence>;

/** Exactly one key is set. */
export interface Condition {
  log?: string | undefined;
  regex?: string | undefined;
  words?: string | string[] | undefined;
  about?: string | string[] | undefined;
  field?: FieldCondition | undefined;
  version?: Record<string, string> | undefined;
  sequence?: SequenceCondition | undefined;
  managed?: boolean | undefined;
  symptom?: string | string[] | undefined;
  all?: Condition[] | undefined;
  any?: Condition[] | undefined;
  not?: Condition | undefined;
}

export const conditionSchema: z.ZodType<Condition> = z.lazy(() =>
  z
    .strictObject({
      log: logText.optional().describe("Text in a log record or pasted line; <*> is a variable part."),
      regex: regex.optional().describe("An RE2 pattern for one log record."),
      words: oneOrMore(phrases).optional().describe("Phrases in one sentence of the reporter's prose."),
      about: oneOrMore(phrases)
        .optional()
        .describe("The first phrase in the title or the first sentence, and the others in the report's opening."),
      field: field.optional().describe("Values in one pasted manifest; null for a field that it lacks."),
      version: z.record(id, versionRange).optional().describe("Ranges by component or release line."),
      sequence: sequence.optional().describe("One log record followed by another for the same key."),
      managed: z.boolean().optional().describe("Whether the reporter uses the managed service."),
      symptom: oneOrMore(id).optional().describe("A symptom that a pack names, or any of several."),
      all: z.array(conditionSchema).min(1).optional(),
      any: z.array(conditionSchema).min(1).optional(),
      not: conditionSchema.optional(),
    })
    .refine((condition) => Object.keys(condition).length === 1, {
      error: "a condition has exactly one key; combine several under `all` or `any`",
      when: ({ issues }) => issues.length === 0,
    }),
);

export function childrenOf(condition: Condition): Condition[] {
  return condition.all ?? condition.any ?? (condition.not ? [condition.not] : []);
}

/** The conditions that combine no others. */
export function leavesOf(conditions: Condition[]): Condition[] {
  return conditions.flatMap((condition) => {
    const children = childrenOf(condition);
    return children.length > 0 ? leavesOf(children) : [condition];
  });
}
