import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import type { Case } from "./cases.js";

const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const LEADING_FINDINGS = 3;

/** The leading findings and the questions. Without a comment, the reporter sees neither. */
const answerSchema = z
  .object({
    findings: z.array(z.object({ id: z.string(), confidence: z.string() })),
    missing: z.array(z.string()),
    comment: z.string().nullable(),
  })
  .transform(({ findings, missing, comment }) => ({
    findings: comment ? findings.slice(0, LEADING_FINDINGS) : [],
    questions: comment ? missing : [],
  }));

export type Answered = Case & z.output<typeof answerSchema>;

export function answerAll(cases: Case[]): Answered[] {
  const lines = execFileSync(process.execPath, [MAIN, "diagnose", "--jsonl", "-"], {
    input: cases.map(({ repo, title, body }) => JSON.stringify({ repo, title, body })).join("\n"),
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  }).split("\n");
  return cases.map((labelled, index) => ({ ...labelled, ...answerSchema.parse(JSON.parse(lines[index] ?? "")) }));
}
