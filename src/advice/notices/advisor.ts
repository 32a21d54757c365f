import type { Notice } from "../../matchers/types.js";
import type { Advisor } from "../advisor.js";

/** What a pack says about the versions that the reporter runs. */
export const notices: Advisor<Notice> = {
  gather: async ({ diagnosis }) => diagnosis.notices,

  present: (items) => ({
    section: items.map(({ text, source }) => ({
      type: "paragraph",
      spans: ["**Unsupported versions:** ", { plain: text }, " See ", { cite: source }, "."],
    })),
    warrantsComment: true,
  }),
};
