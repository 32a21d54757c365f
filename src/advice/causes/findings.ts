import type { Diagnosis, Finding } from "../../matchers/types.js";

const MAX_CAUSES = 3;
const MAX_HARMLESS = 2;

/** The findings that a comment shows: the best causes, then harmless lines. */
export function shownFindings({ findings }: Diagnosis): Finding[] {
  const isHarmless = ({ entry }: Finding) => entry.kind === "noise";
  return [
    ...findings.filter((finding) => !isHarmless(finding)).slice(0, MAX_CAUSES),
    ...findings.filter(isHarmless).slice(0, MAX_HARMLESS),
  ];
}

/** The best finding that names a cause with confidence: not a harmless line, and not a checklist. */
export function likelyCause({ findings }: Diagnosis): Finding | undefined {
  return findings.find((finding) => finding.confidence === "likely" && isCause(finding));
}

export function isCause({ entry }: Finding): boolean {
  return entry.kind !== "noise" && !entry.fallback;
}
