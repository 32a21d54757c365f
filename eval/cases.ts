import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { bundledKnowledge, readFolder } from "../dist/adapters/files/knowledge.js";
import { Failure } from "../dist/common/errors.js";
import { didYouMean } from "../dist/knowledge/nearest.js";
import { describeProblem, parseYaml } from "../dist/knowledge/yaml.js";

const FOLDER = fileURLToPath(new URL("cases", import.meta.url));
const ids = bundledKnowledge().entries.map(({ id }) => id);

const entryId = z.string().refine((id) => ids.includes(id), {
  error: ({ input }) => `there is no entry "${input}"${didYouMean(String(input), ids)}`,
});

const caseSchema = z.strictObject({
  repo: z.string().min(1),
  title: z.string().min(1),
  body: z.string(),
  /** Every entry that a maintainer would accept as a first answer. */
  entries: z.array(entryId),
  /** "needed": nobody could start without more evidence. "needless": any question would annoy. */
  ask: z.enum(["needed", "optional", "needless"]),
});

export type Case = z.output<typeof caseSchema> & { file: string };

export function readCases(): Case[] {
  const problems: string[] = [];
  const cases = readFolder(FOLDER).flatMap(({ path, text }) => {
    const file = relative(process.cwd(), path);
    const parsed = parseYaml({ path: file, text }, z.array(caseSchema));
    if ("value" in parsed) return parsed.value.map((labelled) => ({ ...labelled, file }));
    problems.push(...parsed.problems.map(describeProblem));
    return [];
  });
  if (problems.length > 0) throw new Failure(problems.join("\n"));
  return cases;
}
