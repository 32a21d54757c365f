import { linesOf } from "../../knowledge/entry.js";
import type { Diagnosis, Notice } from "../../matchers/types.js";
import type { Advisor } from "../advisor.js";
import { likelyCause } from "../causes/findings.js";

const HEADINGS: Record<Notice["id"], string> = {
  "unsupported-version": "Unsupported versions",
  "withdrawn-release": "Known bad release",
  "unsupported-release": "No longer supported",
  "worked-before": "Worked before",
};

/** What the versions in a report tell. */
export const notices: Advisor<Notice> = {
  gather: async ({ diagnosis }) => diagnosis.notices,

  present: (items, diagnosis) => ({
    section: items.map(({ id, text, source }) => ({
      type: "paragraph",
      spans: [
        `**${HEADINGS[id]}:** `,
        { plain: text },
        " See ",
        source.includes("/compare/") ? { link: "what changed", url: source } : { cite: source },
        ".",
      ],
    })),
    // Most reporters trail the supported releases, and that explains nobody's fault.
    warrantsComment: items.some(({ id }) => id !== "unsupported-release"),
    basis: items.some(({ id }) => id !== "worked-before") ? "the project's docs" : undefined,
    label:
      items.some(({ id }) => id === "worked-before") && !isExplained(diagnosis) ? "possible-regression" : undefined,
  }),
};

/** A known bug or a documented change says why an upgrade broke it. A cause that holds on every release doesn't. */
export function isExplained(diagnosis: Diagnosis): boolean {
  const entry = likelyCause(diagnosis)?.entry;
  return entry !== undefined && (entry.kind === "bug" || entry.kind === "by-design" || linesOf(entry).length > 0);
}
