import { block, code, link, plain } from "../../comment/quote.js";
import type { Finding } from "../../matchers/types.js";
import { OWN_FOLDER } from "../../settings/config.js";
import { entryText } from "./draft.js";
import type { EntryDraft, Refusal } from "./facts.js";

/** GitHub refuses an address much beyond 8 KB. */
const LONGEST_URL = 7500;
const SHORTER_FIXES = [undefined, 400, 100];
const MAX_MATCHED = 10;

export interface Proposal {
  draft: EntryDraft;
  id: string;
  /** GitHub's page for a new file on the default branch. */
  newFileUrl: string;
  /** What already answers this report. */
  known: Finding | undefined;
}

export function refusalText({ reason, needsOutput }: Refusal): string {
  const next = needsOutput
    ? "If the reporter pastes the program's own error as text, try again. Or write the entry by hand, with `words` or `field` conditions."
    : "If it was fixed, name the pull request or the release in a comment, and try again.";
  return `I didn't draft an entry: ${reason}. ${next}`;
}

export function proposalText({ draft, id, newFileUrl, known }: Proposal): string {
  const path = `${OWN_FOLDER}/${id}.yml`;
  const empty = `${newFileUrl}?filename=${path}`;
  const filled = SHORTER_FIXES.map((longest) => entryText(draft, longest))
    .map((text) => ({ text, url: `${empty}&value=${encodeURIComponent(text.toWellFormed())}` }))
    .find(({ url }) => url.length <= LONGEST_URL);
  const action = filled
    ? `**${link("Open it as a new file", filled.url)}**, edit`
    : `It is too long for a link: paste it into **${link("a new file", empty)}**, edit`;
  return [
    `Here is a draft of ${code(path)}:`,
    block(filled?.text ?? entryText(draft), "yaml"),
    `${action} the title, cause and fix, and propose it. Nothing takes effect until it is merged.`,
    ...(draft.resolution || draft.change
      ? []
      : ["No comment here says how it was resolved, so the fix is yours to write."]),
    ...(known ? [`The entry ${code(known.entry.id)} already matches this report; you may not need another.`] : []),
    matchedText(draft),
  ].join("\n\n");
}

function matchedText({ matched }: EntryDraft): string {
  if (!matched) return "I couldn't try it on earlier issues: their index is turned off, or not ready yet.";
  if (matched.length === 0) return "It would have matched no other issue here.";
  const items = matched
    .slice(0, MAX_MATCHED)
    .map(({ number, url, title }) => `- ${link(`#${number}`, url)} ${plain(title)}`);
  const more = matched.length > MAX_MATCHED ? [`- and ${matched.length - MAX_MATCHED} more`] : [];
  return ["It would also have matched these. If one has another cause, narrow the conditions.", ...items, ...more].join(
    "\n",
  );
}
