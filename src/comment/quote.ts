import { withoutControls } from "../common/controls.js";
import { redact } from "../common/redact.js";

/** Invisible, and breaks a mention, a reference or a command. */
const BREAK = "\u200B";
const ON_GITHUB = /^https?:\/\/[^/]+\/([\w.-]+\/[\w.-]+)\/(?:(?:issues|pull)\/(\d+)|commit\/([0-9a-f]{7}))/;
const ISSUE_LINK =
  /https?:\/\/(?:www\.)?github\.com\/([\w.-]{1,100}\/[\w.-]{1,100})\/(issues|pull|discussions)\/(\d+)/gi;

/** Keeps sources from collecting a backlink for every comment that cites them. */
function redirected(text: string): string {
  return text.replace(ISSUE_LINK, "https://redirect.github.com/$1/$2/$3");
}

/** What could act even from inside code: markers are looked for, and Prow's commands run, in the raw text. */
function inert(text: string): string {
  return redirected(withoutControls(text))
    .replace(/<(?=!--)|--(?=>)/g, `$&${BREAK}`)
    .replace(/^([ \t]*)\//gm, `$1${BREAK}/`);
}

function withoutReferences(text: string): string {
  return text.replace(/(?<![A-Za-z0-9])@(?=\w)|#(?=\d)|\bGH-(?=\d)/gi, `$&${BREAK}`);
}

function oneLine(text: string): string {
  return redact(withoutControls(text)).replace(/\s+/g, " ").trim();
}

function fenceFor(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(least, longest + 1));
}

/** A user's text as inline code. */
export function code(text: string): string {
  // Three backticks at the start of a line would open a fence.
  const content = withoutReferences(inert(oneLine(text))).replace(/`{2,}/g, "`");
  const marks = fenceFor(content, 1);
  return marks.length > 1 ? `${marks} ${content} ${marks}` : `${marks}${content || " "}${marks}`;
}

/** A user's text as prose that can't format, link or mention. */
export function plain(text: string): string {
  return withoutReferences(inert(oneLine(text)))
    .replace(/[\\`*_[\]|~$]|^[#+=-]/g, "\\$&")
    .replace(/[&<>]/g, (character) => `&${{ "&": "amp", "<": "lt", ">": "gt" }[character]};`)
    .replace(/:(?=\/\/)|\bwww(?=\.)/gi, `$&${BREAK}`);
}

/** A user's text as a fenced block. */
export function block(text: string, language = ""): string {
  const content = withoutReferences(inert(redact(withoutControls(text.replace(/\r\n?/g, "\n"))))).trimEnd();
  const marks = fenceFor(content, 3);
  return `${marks}${language}\n${content}\n${marks}`;
}

export function link(label: string, url: string): string {
  const target = redirected(url)
    .replace(/[\s<>\\]/g, encodeURIComponent)
    .replaceAll("(", "%28")
    .replaceAll(")", "%29");
  // Inside a link's text GitHub makes no reference, so `owner/name#1` can stay as it is.
  return `[${/^[\w./-]*#\d+$/.test(label) ? label : plain(label)}](${target})`;
}

/** An entry's own Markdown. It keeps its formatting and links, but may have been drafted from a user's words. */
export function markdown(text: string): string {
  return inert(text)
    .split(/((?<!`)`[^`\n]+`(?!`)|https?:\/\/[^\s<]+)/)
    .map((part, index) => (index % 2 === 1 ? part : withoutReferences(part).replaceAll("<", "&lt;")))
    .join("");
}

/** A link that says where it leads. */
export function cite(url: string): string {
  const [, repo, number, commit] = ON_GITHUB.exec(url) ?? [];
  if (repo) return link(number ? `${repo}#${number}` : `${repo} commit ${commit}`, url);
  const { hostname, pathname } = new URL(url);
  const steps = pathname.split("/").filter(Boolean);
  const site = hostname === "github.com" ? steps.splice(0, 2).join("/") : hostname.replace(/^www\./, "");
  return link([site, ...steps.slice(-1)].join(", "), url);
}
