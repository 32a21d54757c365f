import type { Missing } from "../../matchers/types.js";
import type { Advisor } from "../advisor.js";
import type { Span } from "../section.js";

/** What would help, and isn't in the report. */
export const questions: Advisor<Missing> = {
  isOn: (settings) => settings.ask,

  gather: async ({ diagnosis }) => diagnosis.missing,

  present: (missing, { findings }) => ({
    section: [
      {
        type: "list",
        heading: findings.length > 0 ? "To narrow it down, please add" : "To help find the cause, please add",
        items: missing.map(questionSpans),
      },
      { type: "paragraph", spans: ["Take out tokens, passwords and keys before you paste."] },
    ],
    warrantsComment: true,
  }),
};

export function questionSpans({ what, command }: Missing): Span[] {
  return [{ markdown: command ? `${what}: \`${command}\`` : what }];
}
