import MarkdownIt from "markdown-it";
import { withoutControls } from "../common/controls.js";

/** Markup that is safe to put in a page as it is. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

type Part = Html | string | number | false | Part[];

const markdown = new MarkdownIt({ html: true, linkify: true }).disable("image");
const { escapeHtml } = markdown.utils;

/** A template whose values are text, unless they are `Html` themselves. Attributes take double quotes. */
export function html(literals: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(String.raw({ raw: literals }, ...parts.map(markupOf)));
}

function markupOf(part: Part): string {
  if (part instanceof Html) return part.markup;
  if (Array.isArray(part)) return part.map(markupOf).join("");
  return part === false ? "" : escapeHtml(withoutControls(String(part)));
}

const FOREIGN_TAG = /<(?!\/?(?:sub|details|summary|code)>)/g;

for (const rule of ["html_block", "html_inline"]) {
  markdown.renderer.rules[rule] = (tokens, index) => tokens[index]?.content.replace(FOREIGN_TAG, "&lt;") ?? "";
}

/** The bot's comment much as GitHub shows it, with no tags but the few that the bot writes. */
export function commentHtml(comment: string): Html {
  return new Html(markdown.render(comment));
}

/** An entry's title, whose only markup is code. It can stand inside a link. */
export function titleHtml(title: string): Html {
  return html`${title.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part))}`;
}
