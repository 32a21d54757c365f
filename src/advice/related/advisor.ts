import { z } from "zod";
import { worthListing } from "../../history/listing.js";
import { authorKey } from "../../history/past-issue.js";
import type { Ending, RelatedIssue } from "../../history/types.js";
import { isRequest } from "../../report/templates.js";
import type { Advisor } from "../advisor.js";
import type { Span } from "../section.js";

const ENDINGS = { open: "still open", closed: "closed without a fix", unknown: "closed" };

/** Earlier issues that are like this one. */
export const related: Advisor<RelatedIssue> = {
  isOn: (settings) => settings["related-issues"],

  async gather({ issue, text, diagnosis }, { history }) {
    if (!issue) return [];
    const similar = await history?.similarTo(issue, text);
    if (!history || !similar) return "unavailable";

    const reported = {
      title: text.title,
      text: [text.title, text.body, ...(text.comments ?? [])].join("\n"),
      author: authorKey(issue.author),
      isTask: isRequest(diagnosis.type) && issue.byInsider !== false,
    };
    const listed: RelatedIssue[] = [];
    for (const each of worthListing(reported, similar)) {
      const outcome = history.endingOf ? await history.endingOf(each) : each.outcome;
      if (!outcome) return "unavailable";
      listed.push({ ...each, outcome });
    }
    return listed;
  },

  present: (issues) => ({
    section: [{ type: "list", heading: "Earlier issues that look related", items: issues.map(issueSpans) }],
    warrantsComment: issues.some(({ strong }) => strong),
    basis: "earlier issues",
  }),

  schema: z.object({
    number: z.number(),
    title: z.string(),
    url: z.string(),
    outcome: z.union([
      z.object({ state: z.literal("fixed"), by: z.string() }),
      z.object({ state: z.literal("open") }),
      z.object({ state: z.literal("closed") }),
      z.object({ state: z.literal("unknown") }),
    ]),
    strong: z.boolean(),
  }),
};

function issueSpans({ number, url, title, outcome }: RelatedIssue): Span[] {
  return [{ link: `#${number}`, url }, " ", { plain: title }, " (", ...endingSpans(outcome), ")"];
}

function endingSpans(outcome: Ending): Span[] {
  return outcome.state === "fixed" ? ["fixed by ", { cite: outcome.by }] : [ENDINGS[outcome.state]];
}
