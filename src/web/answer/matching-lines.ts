import type { Advice } from "../../advice/advice.js";
import { type Html, html } from "../../comment/html.js";
import type { Evidence } from "../../matchers/types.js";
import { withoutTerminal } from "../../report/decoration.js";

const CONTEXT_LINES = 1;
const LONGEST_MATCH = 500;
const LONGEST_CONTEXT = 120;

/** The lines that the shown findings rest on, each between its neighbours. */
export function matchingLines({ text, items }: Advice): Html {
  const evidence = items.causes.flatMap((finding) => finding.evidence);
  const posts = [{ name: "body", text: text.body }, ...(text.files ?? [])];
  const listings = posts.flatMap((post) => {
    const found = evidence.filter((each) => each.in === post.name);
    return found.length > 0 ? listing(post.name, post.text, found) : [];
  });
  return html`${listings.length > 0 && html`<h2>Matching lines</h2>${listings}`}`;
}

function listing(name: string, text: string, evidence: Evidence[]): Html {
  const lines = text.trimEnd().split(/\r\n?|\n/, Math.max(...evidence.map(({ line }) => line)) + CONTEXT_LINES);
  const numbers = evidence
    .flatMap(({ line }) => Array.from({ length: 2 * CONTEXT_LINES + 1 }, (_, step) => line - CONTEXT_LINES + step))
    .filter((number) => lines[number - 1]?.trim())
    .sort((a, b) => a - b);
  const rows = [...new Set(numbers)].map((number, index, shown) => {
    const line = withoutTerminal(lines[number - 1] ?? "");
    const match = evidence.find((each) => each.line === number);
    const label =
      match && name === "body"
        ? html`<button type="button" data-line="${number}" aria-label="Select line ${number} in the box">${number}</button>`
        : html`<span>${number}</span>`;
    const gap = index > 0 && shown[index - 1] !== number - 1 && "gap";
    return html`<li class="${gap}">${label}<code>${match ? marked(line, match) : clipped(line, 0, LONGEST_CONTEXT)}</code></li>`;
  });
  return html`${name !== "body" && html`<h3>${name}</h3>`}<ol class="listing">${rows}</ol>`;
}

/** Of a very long line, the part that was quoted. */
function marked(line: string, { text }: Evidence): Html {
  const quoted = line.length > LONGEST_MATCH ? line.indexOf(text.replace(/^…/, "").slice(0, 20)) : 0;
  return html`<mark>${clipped(line, Math.max(0, quoted - LONGEST_CONTEXT), LONGEST_MATCH)}</mark>`;
}

function clipped(line: string, start: number, length: number): string {
  return `${start > 0 ? "…" : ""}${line.slice(start, start + length)}${line.length > start + length ? "…" : ""}`;
}
