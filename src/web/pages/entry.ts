import { commentHtml, type Html, html, titleHtml } from "../../comment/html.js";
import { cite, markdown } from "../../comment/quote.js";
import type { Condition } from "../../knowledge/condition.js";
import type { Entry } from "../../knowledge/entry.js";
import { sampleOf } from "../../knowledge/regex.js";
import { shortened } from "../answer/excerpt.js";
import { pathOf, type Site } from "../site.js";
import { KINDS, layout } from "./layout.js";
import type { Line } from "./releases.js";

const LONGEST_DESCRIPTION = 300;

export function entryPage(site: Site, entry: Entry, lines: Line[]): string {
  const { id, kind, pack, title, cause, workaround, fix, fallback, examples } = entry;
  const errors = errorLinesOf(entry);
  const example =
    examples.find(({ expect }) => expect === "likely") ?? examples.find(({ expect }) => expect !== "none");
  const sources = [...new Set([...entry.sources, entry["fixed-by"] ?? []].flat())];
  const section = (heading: string, text: string | undefined) =>
    text ? html`<h2>${heading}</h2>${commentHtml(markdown(text))}` : false;
  return layout(site, {
    path: pathOf(entry),
    title: title.replaceAll("`", ""),
    description: shortened(cause.replaceAll("`", "").replace(/\s+/g, " "), LONGEST_DESCRIPTION),
    main: html`<article>
<p class="about"><span class="kind ${kind}">${KINDS[kind]}</span> ${pack !== null && html`<span>${pack}</span>`} <span>${id}</span></p>
<h1>${titleHtml(title)}</h1>
${releaseFacts(entry, lines)}
${errors.length > 0 && html`<h2>Error lines</h2><ul class="errors">${errors.map((line) => html`<li><code>${line}</code></li>`)}</ul>`}
${section("Why it happens", cause)}
${section("For now", workaround)}
${section(fallback ? "What to check" : "What to do", fix)}
${example ? html`<h2>An example</h2><pre>${[example.title, example.text.replace(/^```.*\n?/gm, "").trim()].filter(Boolean).join("\n\n")}</pre>` : false}
${sources.length > 0 && html`<h2>Sources</h2>${commentHtml(sources.map((url) => `- ${cite(url)}`).join("\n"))}`}
<p class="next">Not sure that this is yours? <a class="button" href="../index.html">Paste your log</a></p>
</article>`,
  });
}

function releaseFacts({ fixed, affected }: Entry, lines: Line[]): Html | false {
  const facts = lines.flatMap(({ key, label }) => [
    ...(affected[key] ? [html`<div><dt>Affects</dt><dd>${label} ${affected[key]}</dd></div>`] : []),
    ...(fixed[key] ? [html`<div><dt>Fixed in</dt><dd>${label} <b>${fixed[key].join(", ")}</b></dd></div>`] : []),
  ]);
  return facts.length > 0 && html`<dl class="facts">${facts}</dl>`;
}

/** The output that an entry looks for, with … for what varies. */
export function errorLinesOf({ likely, possible }: Entry): string[] {
  const lines = [...likely, ...possible].flatMap(printedBy).map((line) => line.replaceAll("<*>", "…").trim());
  return [...new Set(lines)].filter(
    (line) => /\p{L}/u.test(line) && !lines.some((other) => other !== line && other.includes(line)),
  );
}

/** What stands under `not` is no sign of the entry. */
function printedBy({ log, regex, sequence, all, any }: Condition): string[] {
  if (regex) return [sampleOf(regex)];
  if (sequence) return [sequence.from, sequence.to];
  return log ? [log] : (all ?? any ?? []).flatMap(printedBy);
}
