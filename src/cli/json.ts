import { redact } from "../common/redact.js";
import type { Diagnosis } from "../matchers/types.js";

/** The public shape of a diagnosis. Its fields are kept for good, so each is listed by name. */
export function diagnosisJson({ packs, versions, findings, notices, missing }: Diagnosis, comment: string | null) {
  return {
    packs,
    versions: Object.fromEntries(
      Object.entries(versions).map(([id, { version, raw, source }]) => [id, { version, raw, source }]),
    ),
    findings: findings.map(({ entry, confidence, verdict, upgradeTo, evidence }) => ({
      id: entry.id,
      title: entry.title,
      kind: entry.kind,
      fallback: entry.fallback,
      confidence,
      verdict,
      upgradeTo,
      evidence: evidence.map(({ text, in: place, line, count, from }) => ({
        text,
        in: redact(place),
        line,
        count,
        from,
      })),
      sources: entry.sources,
    })),
    notices,
    missing: missing.map(({ id }) => id),
    comment,
  };
}
