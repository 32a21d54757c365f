import { Html, html } from "../../comment/html.js";
import type { Site } from "../site.js";
import { siteToJson } from "../site-json.js";
import { layout } from "./layout.js";

export function diagnosePage(site: Site): string {
  // The data is part of the page, because the policy allows no request. Without `<`, it can't end its element.
  const data = new Html(siteToJson(site).replaceAll("<", "\\u003c"));
  const causes = html`<a href="catalogue.html">${site.entries.length.toLocaleString("en")} known ${site.entries.length === 1 ? "cause" : "causes"}</a>`;
  return layout(site, {
    path: "index.html",
    title: "Has this been seen before?",
    description: "Paste a log or a bug report, and get its known cause and the release that fixes it.",
    script: "diagnose.js",
    main: html`<h1>Has this been seen before?</h1>
<p class="lead">Paste a log or a report, and get the cause and the release that fixes it.</p>
<noscript><p class="problem">Diagnosing needs JavaScript. Without it, you can read the ${causes}.</p></noscript>
<div class="columns">
<section class="question" aria-label="Your report">
<div class="box">
<label class="unseen" for="text">Log or report</label>
<textarea id="text" aria-describedby="privacy" placeholder="Paste here, or drop a text or gzipped file" spellcheck="false" autocomplete="off" autocapitalize="off" autofocus></textarea>
<ul id="files" class="files" aria-label="Files"></ul>
<div class="tools">
<p id="privacy">Nothing you paste leaves your browser.</p>
<button type="button" id="choose">Choose a file</button><button type="button" id="clear">Clear</button>
<input type="file" id="picker" multiple hidden>
</div>
</div>
<p id="problem" class="problem" role="alert"></p>
</section>
<section class="result" aria-label="Answer">
<p id="status" role="status"></p>
<div id="answer"></div>
<div id="empty" class="empty">
<h2>The answer appears here</h2>
<p>The box is empty. What you paste is compared with ${causes}. It helps to include:</p>
<ul><li>the whole error, with the lines before it</li><li>the version that you run</li><li>a sentence on what went wrong</li></ul>
</div>
</section>
<section class="grounds" aria-label="What was read">
<div id="versions" hidden><h2>Versions</h2><p class="muted">Correct any that is wrong, and the answer follows.</p><div class="fields"></div></div>
<div id="lines"></div>
</section>
<div id="report" class="filing"></div>
</div>
<script type="application/json" id="site">${data}</script>`,
  });
}
