import { z } from "zod";
import { conditionSchema, leavesOf, phrases } from "./condition.js";
import { id, link, prose, release, versionRange } from "./values.js";

const example = z.strictObject({
  title: z.string().optional(),
  text: z.string().min(1),
  expect: z.enum(["likely", "possible", "none"]),
});

const conditions = z.array(conditionSchema).default([]);

export const entrySchema = z
  .strictObject({
    title: prose.max(200).describe("The cause in one line."),
    kind: z.enum(["bug", "misconfiguration", "environment", "by-design", "noise"]),
    likely: conditions.describe("Any one that holds makes the cause likely."),
    possible: conditions.describe("Any one that holds makes the cause possible."),
    unless: conditions.describe("Any one that is known to hold rules the entry out."),
    topic: phrases.optional().describe("The words by which a reporter would rule this cause out, or name it."),
    fallback: z.boolean().default(false).describe("A symptom with a checklist, which yields to specific causes."),
    overrides: z.array(id).default([]).describe("Look-alikes that are dropped when this entry is found."),
    affected: z.record(id, versionRange).default({}).describe("By release line, the range that can have the fault."),
    fixed: z.record(id, z.array(release).min(1)).default({}).describe("By release line, one release per backport."),
    "fixed-by": link.optional().describe("The pull request or commit that fixed it."),
    cause: prose.describe("Why it happens."),
    workaround: prose.optional().describe("What helps now, without upgrading."),
    fix: prose.describe("What to do."),
    ask: z.array(id).default([]).describe("Ids from the pack's asks: what would settle it."),
    labels: z
      .array(z.string().trim().min(1).max(50))
      .default([])
      .describe("Added to an issue where the entry is likely, such as an area."),
    aliases: z.array(id).default([]).describe("Former ids."),
    sources: z.array(link).default([]).describe("Links, the most useful one first."),
    examples: z.array(example).default([]).describe("Reports that `dejabug knowledge check` runs."),
  })
  .refine((entry) => entry.likely.length + entry.possible.length > 0, "needs a condition under `likely` or `possible`");

export interface Entry extends z.output<typeof entrySchema> {
  id: string;
  /** The id of its pack; null for a repository's own entry. */
  pack: string | null;
}

export function answersTo(entry: Entry, id: string): boolean {
  return entry.id === id || entry.aliases.includes(id);
}

/** The components and release lines whose versions matter to an entry. */
export function linesOf({ fixed, affected, likely, possible, unless }: Entry): string[] {
  const ranges = leavesOf([...likely, ...possible, ...unless]).map(({ version }) => version ?? {});
  return [fixed, affected, ...ranges].flatMap(Object.keys);
}
