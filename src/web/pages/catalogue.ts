import { type Html, html, titleHtml } from "../../comment/html.js";
import type { Entry } from "../../knowledge/entry.js";
import { pathOf, type Site } from "../site.js";
import { errorLinesOf } from "./entry.js";
import { KINDS, layout } from "./layout.js";
import { type Line, linesOf, releasesOf } from "./releases.js";

const OWN = "this repository";

export function cataloguePage(site: Site): string {
  const lines = linesOf(site);
  const entries = site.entries.toSorted((a, b) => sortKey(a).localeCompare(sortKey(b), "en"));
  const packs = [...new Set(site.entries.map(({ pack }) => pack ?? OWN))];
  const options = (pairs: string[][]) =>
    pairs.map(([value = "", label = value]) => html`<option value="${value}">${label}</option>`);
  return layout(site, {
    path: "catalogue.html",
    title: "Known causes",
    description: "Known bugs and misconfigurations, with their error messages and the releases that fix them.",
    script: "catalogue.js",
    main: html`<h1>Known causes</h1>
<p class="lead">Search them, or enter your version to see its known bugs and the nearest release that fixes each.</p>
<form class="filters" role="search" hidden>
<label class="wide">Search<input type="search" name="q" placeholder="Words, or part of an error" autocomplete="off"></label>
<label>Kind<select name="kind">${options([["", "Any"], ...Object.entries(KINDS)])}</select></label>
<label${packs.length < 2 && html` hidden`}>Project<select name="pack">${options([["", "Any"], ...packs.map((pack) => [pack])])}</select></label>
<label${lines.length === 0 && html` hidden`}>I run<select name="line">${options(lines.map(({ key, label }) => [key, label]))}</select></label>
<label${lines.length === 0 && html` hidden`}>Version<input name="version" placeholder="1.2.3" autocomplete="off" spellcheck="false"></label>
</form>
<p id="count" class="muted" role="status">${entries.length} ${entries.length === 1 ? "entry" : "entries"}</p>
<ul class="entries">${entries.map((entry) => row(entry, lines))}</ul>
<p id="none" hidden>Try fewer words, or <a href="index.html">paste the whole error</a>.</p>`,
  });
}

function sortKey({ pack, title }: Entry): string {
  return `${pack === null ? 0 : 1}${title.replace(/^\W+/, "")}`;
}

function row(entry: Entry, lines: Line[]): Html {
  const { id, kind, pack, title, cause, fixed } = entry;
  const fixes = lines.flatMap(({ key, label }) => (fixed[key] ? `${label} ${fixed[key].join(", ")}` : []));
  return html`<li data-kind="${kind}" data-pack="${pack ?? OWN}" data-releases="${JSON.stringify(releasesOf(entry, lines))}" data-words="${[id, cause, ...errorLinesOf(entry)].join(" ")}">
<a href="${pathOf(entry)}">${titleHtml(title)}</a>
<p><span class="kind ${kind}">${KINDS[kind]}</span> <span>${pack ?? OWN}</span> <span class="fix">${fixes.length > 0 && `Fixed in ${fixes.join("; ")}`}</span></p></li>
`;
}
