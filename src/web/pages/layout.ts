import { type Html, html } from "../../comment/html.js";
import type { Entry } from "../../knowledge/entry.js";
import type { Site } from "../site.js";

/** Nothing can be sent, and nothing loaded from elsewhere. A worker inherits this only if it is made from a blob. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src data:",
  "worker-src blob:",
  "connect-src 'none'",
  "form-action 'none'",
  "base-uri 'none'",
].join("; ");

/** Marks the pages that a later build may replace. */
export const GENERATOR = html`<meta name="generator" content="dejabug">`;

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#6639ba"/><g fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round"><circle cx="14.5" cy="14.5" r="6"/><path d="M19 19l5 5"/></g></svg>`;
const ICON_URL = `data:image/svg+xml,${encodeURIComponent(ICON)}`;

export const KINDS: Record<Entry["kind"], string> = {
  bug: "Bug",
  misconfiguration: "Misconfiguration",
  environment: "Environment",
  "by-design": "By design",
  noise: "Harmless",
};

interface Page {
  /** From the site's top. Every link is relative, so the site works under any path. */
  path: string;
  title: string;
  description: string;
  script?: string;
  main: Html;
}

export function layout({ name, tracker }: Site, { path, title, description, script, main }: Page): string {
  const top = "../".repeat(path.split("/").length - 1);
  const tab = (to: string, label: string) =>
    html`<a href="${top}${to}"${to === path && html` aria-current="page"`}>${label}</a>`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta name="description" content="${description}">
${GENERATOR}
<title>${title} · ${name ?? "dejabug"}</title>
<link rel="icon" href="${ICON_URL}">
<link rel="stylesheet" href="${top}assets/style.css">
${script ? html`<script defer src="${top}assets/${script}"></script>` : false}
</head>
<body>
<header><div>
<a class="skip" href="#main">Skip to the content</a>
<a class="brand" href="${top}index.html"><img src="${ICON_URL}" alt="" width="26" height="26">${name ?? "dejabug"}</a>
<nav aria-label="Site">${tab("index.html", "Diagnose")}${tab("catalogue.html", "Known causes")}</nav>
</div></header>
<main id="main">
${main}
</main>
<footer>Made with dejabug${tracker ? html` for <a href="${tracker.url}">${tracker.repo}</a>` : false}. No cookies and no analytics.</footer>
</body>
</html>
`.markup;
}
