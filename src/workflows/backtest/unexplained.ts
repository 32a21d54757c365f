import { type ErrorLine, withoutExplained } from "../../history/error-lines.js";
import { fixedWords } from "../../history/mask.js";
import { patternOf, signaturesOf } from "../../history/signature.js";
import type { DiagnosedIssue } from "../../history/spikes.js";
import type { PastIssue } from "../../history/types.js";

export interface ErrorGroup {
  /** What the lines have in common, as a `log` pattern. */
  pattern: string;
  /** One of them, as it was printed. */
  example: string;
  issues: PastIssue[];
}

const MAX_GROUPS = 50;
/** A group whose issues are mostly those of a larger one is another line of the same failure. */
const MAX_OVERLAP = 0.8;

/** The error lines that no entry explains, the most often reported first. */
export function unexplainedErrors(results: DiagnosedIssue[]): ErrorGroup[] {
  const groups = new Map<string, ErrorGroup>();
  for (const result of results) {
    for (const { text, masked } of unexplainedIn(result)) {
      const [signature] = signaturesOf(masked);
      if (!signature) continue;
      const pattern = patternOf(signature);
      const key = fixedWords(pattern).join(" ");
      const group = groups.get(key) ?? { pattern, example: text, issues: [] };
      groups.set(key, group);
      if (group.issues.at(-1) !== result.issue) group.issues.push(result.issue);
    }
  }

  const kept: ErrorGroup[] = [];
  for (const group of [...groups.values()].sort((a, b) => b.issues.length - a.issues.length)) {
    if (kept.length === MAX_GROUPS) break;
    if (!kept.some((larger) => repeats(group, larger))) kept.push(group);
  }
  return kept;
}

/** A likely cause accounts for the whole report; a harmless line only for itself. */
function unexplainedIn({ diagnosis, errors, withdrawn }: DiagnosedIssue): ErrorLine[] {
  const likely = diagnosis.findings.filter(
    ({ entry, confidence }) => confidence === "likely" && !entry.fallback && !withdrawn.includes(entry.id),
  );
  return likely.some(({ entry }) => entry.kind !== "noise") ? [] : withoutExplained(errors, likely);
}

function repeats({ issues }: ErrorGroup, larger: ErrorGroup): boolean {
  const theirs = new Set(larger.issues);
  const shared = issues.filter((issue) => theirs.has(issue)).length;
  return shared >= MAX_OVERLAP * theirs.size;
}
