import { createHash } from "node:crypto";
import { shownFindings } from "../../../advice/causes/findings.js";
import { commentHtml, Html, html } from "../../../comment/html.js";
import type { Spike } from "../../../history/spikes.js";
import type { PastIssue } from "../../../history/types.js";
import type { LinkScore, LinkScores } from "../../../workflows/backtest/links.js";
import { RESPONSES, type Replayed } from "../../../workflows/backtest/replay.js";
import {
  counted,
  dayOf,
  describeScore,
  describeSpike,
  describeUnjudged,
  type EntryHits,
  judgedIn,
  PROOF_NAMES,
  RESPONSE_NAMES,
  type Summary,
  shareOf,
} from "../../../workflows/backtest/summary.js";
import type { ErrorGroup } from "../../../workflows/backtest/unexplained.js";
import { chart } from "./chart.js";
import { SCRIPT } from "./script.js";
import { STYLE } from "./style.js";

const MAX_ERRORS_PER_ISSUE = 3;
const LONGEST_EXAMPLE = 400;

const hashOf = (source: string) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
// Should a report's text ever get through as markup, it can still neither run nor load anything.
const POLICY = `default-src 'none'; base-uri 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(SCRIPT)}`;

/** The report: one file that needs nothing else. `results` are oldest first. */
export function reportPage(name: string, summary: Summary, results: Replayed[]): string {
  const { tally, months, entries, unexplained, excluded, links, spikes } = summary;
  const [first, last] = [results[0], results.at(-1)];
  const span = first && last ? `, from ${dayOf(first.issue.createdAt)} to ${dayOf(last.issue.createdAt)}` : "";
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>dejabug backtest: ${name}</title>
<style>${new Html(STYLE)}</style>
</head>
<body>
<header>
<p class="muted">dejabug backtest</p>
<h1>${name}</h1>
<p class="muted">What the bot would have said to ${counted(tally.total, "issue")}${span}. Nothing was posted.</p>
</header>
<main>
<div class="tiles">${RESPONSES.map(
    (response) => html`<button type="button" class="tile ${response}" data-filter="${response}" aria-pressed="false">
<b>${shareOf(tally, response)}</b> <span>${RESPONSE_NAMES[response]}</span> <span class="muted">${counted(tally[response], "issue")}</span></button>`,
  )}</div>
${excluded.size > 0 && html`<p class="muted">Left alone on purpose: ${[...excluded].map(([reason, count]) => `${count} because ${reason}`).join("; ")}.</p>`}
<section><h2>By month</h2>${chart(months)}</section>
<search><input type="search" placeholder="Search the report" aria-label="Search"></search>
${list("entries", "Hits per entry", entries.map(entryRow), "No entry matched an issue.")}
${linkList(links)}
${list("spikes", "Spikes", spikes.map(spikeRow), "No error or cause came from three people within two weeks.", html`One error or cause from three or more people within two weeks, as the digest would have shown it.`)}
${list("errors", "Errors that no entry explains", unexplained.map(errorRow), "There are none.", html`These are the entries to write next. Comment <code>/diagnose learn</code> on a resolved one for a draft.`)}
${list("issues", "Issues and comments", results.toReversed().map(issueRow), "There are none.")}
</main>
<script>${new Html(SCRIPT)}</script>
</body>
</html>
`.markup;
}

function list(id: string, heading: string, rows: Html[], empty: string, note?: Html): Html {
  if (rows.length === 0) return html`<section id="${id}"><h2>${heading}</h2><p class="muted">${empty}</p></section>`;
  return html`<section id="${id}" class="list"><h2>${heading} <output class="muted">${rows.length}</output></h2>
${note ? html`<p class="muted">${note}</p>` : false}<div class="rows">${rows}</div>
<p class="muted nothing" hidden>Nothing here matches.</p><button type="button" class="more" hidden>Show more</button></section>`;
}

function entryRow({ id, title, hits, withdrawnFrom }: EntryHits): Html {
  const issuesAt = (wanted: string) => hits.filter(({ confidence }) => confidence === wanted).map(({ issue }) => issue);
  const withdrawn =
    withdrawnFrom.length > 0 && html`<span class="tag withdrawn">${withdrawnFrom.length} withdrawn</span>`;
  return html`<details class="row"><summary><span class="count">${hits.length}</span>
<span class="what">${title ?? id} <span class="muted id">${id}</span></span> ${withdrawn}</summary><div class="body">
${issueList(withdrawnFrom, "Withdrawn with /diagnose wrong")}${issueList(issuesAt("likely"), "Likely")}${issueList(issuesAt("possible"), "Possible")}</div></details>
`;
}

function linkList(links: LinkScores): Html {
  const rows = links.scores.filter((score) => judgedIn(score) > 0).map(scoreRow);
  const note = html`For these issues, the history later showed which earlier one was about the same thing. ${links.unjudged > 0 && describeUnjudged(links)}`;
  return list(
    "links",
    "Were the links right?",
    rows,
    "The history has no marked duplicate, and no two issues with one fix.",
    note,
  );
}

function scoreRow(score: LinkScore): Html {
  return html`<details class="row"><summary><span class="count">${judgedIn(score)}</span>
<span class="what">${PROOF_NAMES[score.proof]} <span class="muted id">${describeScore(score)}</span></span></summary><div class="body">
${issueList(score.right, "Linked to it")}${issueList(score.wrong, "Linked only to others")}${issueList(score.unlinked, "No links")}</div></details>
`;
}

function spikeRow(spike: Spike): Html {
  const example =
    spike.kind === "error" && html`<h3>For example</h3><pre>${spike.example.slice(0, LONGEST_EXAMPLE)}</pre>`;
  return html`<details class="row"><summary><span class="count">${spike.issues.length}</span>
<span class="what">${spike.kind === "cause" ? spike.title : html`<code>${spike.pattern}</code>`} <span class="muted id">${describeSpike(spike)}</span></span></summary><div class="body">
${example}${issueList(spike.issues, "Issues")}</div></details>
`;
}

function errorRow({ pattern, example, issues }: ErrorGroup): Html {
  return html`<details class="row"><summary><span class="count">${issues.length}</span>
<code class="what">${pattern}</code></summary><div class="body">
<h3>For example</h3><pre>${example.slice(0, LONGEST_EXAMPLE)}</pre>${issueList(issues, "Issues")}</div></details>
`;
}

function issueList(issues: PastIssue[], heading: string): Html | false {
  const items = issues
    .toReversed()
    .map(({ number, title }) => html`<li><a href="#issue-${number}">#${number}</a> ${title}</li>\n`);
  return issues.length > 0 && html`<h3>${heading}</h3><ul class="issues">${items}</ul>`;
}

function issueRow({ issue, diagnosis, comment, response, errors, withdrawn, excluded }: Replayed): Html {
  const ids = comment ? shownFindings(diagnosis).map(({ entry }) => entry.id) : [];
  const notes = [
    ids.length > 0 && html`Entries: ${ids.join(", ")}. `,
    withdrawn.length > 0 && html`Withdrawn: ${withdrawn.join(", ")}. `,
    !issue.url.startsWith("#") && html`<a href="${issue.url}">Open the issue</a>`,
  ];
  const lines = errors.slice(0, MAX_ERRORS_PER_ISSUE).map(({ text }) => text.slice(0, LONGEST_EXAMPLE));
  return html`<details class="row" id="issue-${issue.number}" data-response="${response}"><summary>
<span class="what">${issue.title} <span class="muted id">#${issue.number} · ${dayOf(issue.createdAt)}</span></span>
<span class="tag ${response}">${RESPONSE_NAMES[response]}</span></summary><div class="body">
${comment ? html`<div class="comment">${commentHtml(comment)}</div>` : html`<p class="muted">No comment${excluded ? `, because ${excluded}` : ""}.</p>`}
${lines.length > 0 && html`<h3>Error lines</h3><pre>${lines.join("\n")}</pre>`}<p class="muted">${notes}</p></div></details>
`;
}
