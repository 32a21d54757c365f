import type { Notice } from "../../matchers/types.js";
import type { Advisor } from "../advisor.js";

const HEADINGS: Record<Notice["id"], string> = {
  "unsupported-version": "Unsupported versions",
  "withdrawn-release": "Known bad release",
  "unsupported-release": "No longer supported",
};

/** What a pack says about the versions that the reporter runs. */
export const notices: Advisor<Notice> = {
  gather: async ({ diagnosis }) => diagnosis.notices,

  present: (items) => ({
    section: items.map(({ id, text, source }) => ({
      type: "paragraph",
      spans: [`**${HEADINGS[id]}:** `, { plain: text }, " See ", { cite: source }, "."],
    })),
    // Most reporters trail the supported releases, and that explains nobody's fault.
    warrantsComment: items.some(({ id }) => id !== "unsupported-release"),
    basis: "the project's docs",
  }),
};
