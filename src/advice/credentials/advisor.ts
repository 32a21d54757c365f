import type { Advisor } from "../advisor.js";

const WARNING =
  "**Your report seems to hold a live credential.** Rotate it now, then edit it out and delete that revision from the edit history, where it stays readable.";

/** Warns of a credential in the report. Its items are the posts that hold one. */
export const credentials: Advisor<string> = {
  gather: async ({ diagnosis }) => diagnosis.credentialsIn,

  present: () => ({ section: [{ type: "paragraph", spans: [WARNING] }], warrantsComment: true }),
};
