import { z } from "zod";
import { MAX_LISTED, worthListing, worthLookingInto } from "../../history/listing.js";
import { authorKey } from "../../history/past-issue.js";
import type { RelatedIssue } from "../../history/types.js";
import { isRequest } from "../../report/templates.js";
import type { Advisor } from "../advisor.js";
import { fixSchema, type ListedIssue, withFixes } from "./fixes.js";
import { issueSpans } from "./spans.js";

/** Earlier issues that are like this one. */
export const related: Advisor<ListedIssue> = {
  isOn: (settings) => settings["related-issues"],

  async gather(input, repository, previous) {
    const { issue, text, diagnosis } = input;
    const { history, git, profile } = repository;
    if (!issue) return [];
    const similar = await history?.similarTo(issue, text);
    if (!history || !similar) return "unavailable";

    const reported = {
      title: text.title,
      text: [text.title, text.body, ...(text.comments ?? [])].join("\n"),
      author: authorKey(issue.author),
      isTask: isRequest(diagnosis.type) && issue.byInsider !== false,
    };
    const alike = worthListing(reported, similar);
    const isAlike = ({ number }: RelatedIssue) => alike.some((each) => each.number === number);
    const others =
      profile.settings.source && git ? worthLookingInto(reported, similar).filter((each) => !isAlike(each)) : [];
    const ended: RelatedIssue[] = [];
    for (const each of [...alike, ...others]) {
      const outcome = history.endingOf ? await history.endingOf(each) : each.outcome;
      if (!outcome) return "unavailable";
      ended.push({ ...each, outcome });
    }

    const hasSameError = ({ number }: RelatedIssue) => similar.sameError?.some((each) => each.number === number);
    const same = await withFixes(ended.filter(hasSameError), true, { input, repository, previous });
    const known = ended.map((each) => same.find(({ number }) => number === each.number) ?? each);
    const news = known.filter(isNews).map((each) => ({ ...each, strong: true }));
    return [...news, ...known.filter((each) => isAlike(each) && !isNews(each))].slice(0, MAX_LISTED);
  },

  complete: (issues, input, repository, previous) => withFixes(issues, false, { input, repository, previous }),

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
    fix: fixSchema.optional(),
  }),
};

/** The very error was fixed, and the reporter doesn't have the fix. That is worth saying however unlike the words are. */
function isNews({ fix }: ListedIssue): boolean {
  return fix?.sameError === true && fix.hasIt === false;
}
