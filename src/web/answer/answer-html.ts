import type { Advice } from "../../advice/advice.js";
import { isCause } from "../../advice/causes/findings.js";
import { questionSpans } from "../../advice/questions/advisor.js";
import { commentFor } from "../../comment/advice.js";
import { headlineOf } from "../../comment/finding.js";
import { commentHtml, type Html, html, titleHtml } from "../../comment/html.js";
import { listText } from "../../comment/section.js";
import type { Entry } from "../../knowledge/entry.js";
import type { Knowledge } from "../../knowledge/knowledge.js";
import type { Diagnosis, Missing } from "../../matchers/types.js";
import { pathOf } from "../site.js";
import type { BugReport } from "./bug-report.js";

const NO_MATCH = "No known cause matches.";
const ALWAYS_USEFUL = ["What you did, what you expected, and what happened instead"];
const WITHOUT_A_PACK = ["The version that you run", "The whole error, with the lines before it"];

export function statusOf({ items: { causes } }: Advice): string {
  return causes[0] ? headlineOf(causes[0]).replaceAll("`", "") : NO_MATCH;
}

/** The bot's comment, and around it what only someone who asked would want. */
export function answerHtml(advice: Advice, knowledge: Knowledge): Html {
  const { diagnosis, items } = advice;
  const comment = commentFor(advice);
  const isExplained = items.causes.some(isCause);
  const matched = items.causes.map(({ entry }) => entry);
  const tone = isExplained ? items.causes[0]?.confidence : undefined;
  return html`${matched.length === 0 && html`<h2 class="verdict">${NO_MATCH}</h2>`}
${comment !== null && html`<div class="comment ${tone ?? ""}">${commentHtml(comment)}</div>`}
${entryList("Read more", matched)}
${entryList("Closest entries", diagnosis.closest, "By their words alone, so they may not apply.")}
${!isExplained && items.questions.length === 0 && toCollect(diagnosis, knowledge)}`;
}

function entryList(heading: string, entries: Entry[], note?: string): Html | false {
  const items = entries.map((entry) => html`<li><a href="${pathOf(entry)}">${titleHtml(entry.title)}</a></li>`);
  return (
    items.length > 0 && html`<h2>${heading}</h2>${note ? html`<p class="muted">${note}</p>` : false}<ul>${items}</ul>`
  );
}

/** For when the bot would ask nothing: whoever goes on to file a report still needs the project's basics. */
function toCollect({ missing, packs: ids, versions, managed }: Diagnosis, knowledge: Knowledge): Html {
  const packs = ids.flatMap((id) => knowledge.packs.filter((pack) => pack.id === id));
  const needs = [...new Set(packs.flatMap((pack) => pack.needs))].flatMap((id): Missing | [] => {
    const ask = packs.find(({ asks }) => asks[id])?.asks[id];
    if (!ask || (ask.component && versions[ask.component]) || (ask["self-hosted"] && managed)) return [];
    return { id, what: ask.what, command: ask.command ?? null };
  });
  const asks = missing.length > 0 ? missing : needs;
  const general = [...(asks.length > 0 ? [] : WITHOUT_A_PACK), ...ALWAYS_USEFUL];
  return html`<h2>What to collect</h2><p class="muted">A report should have these, if your text doesn't yet.</p>${commentHtml(listText([...asks.map(questionSpans), ...general.map((line) => [line])]))}`;
}

/** Folded away where a cause was found. */
export function reportHtml({ url, filled }: BugReport, { items }: Advice): Html {
  const parts = filled.map(({ key, label, value }) => {
    const copy = !key && html` <button type="button" data-copy="${value}">Copy</button>`;
    return html`<dt>${label}${copy}</dt><dd><pre>${value}</pre></dd>`;
  });
  const body = html`<p class="muted">Check this first: it goes to GitHub when you open the form, and is posted only when you submit it there.
Tokens and passwords were taken out where they were recognised.</p>
<dl>${parts}</dl><a class="button" href="${url}">Open the bug form</a>`;
  return items.causes.some(isCause)
    ? html`<details class="report"><summary>Not it? Report a bug</summary>${body}</details>`
    : html`<section class="report"><h2>Report a bug</h2>${body}</section>`;
}
