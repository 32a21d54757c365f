import { styleText } from "node:util";
import MarkdownIt, { type Token } from "markdown-it";
import { withoutControls } from "../common/controls.js";

type Style = Parameters<typeof styleText>[0];

const markdown = new MarkdownIt({ html: true });

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** A comment's Markdown as text for a terminal. */
export function forTerminal(comment: string): string {
  const unfolded = withoutControls(comment)
    .replace(
      /^<details><summary>(.*)<\/summary>$/gm,
      (_, summary: string) => `**${summary.replace(/<\/?code>/g, "`")}**`,
    )
    .replace(/^<\/details>$/gm, "");
  let [text, depth] = ["", 0];
  for (const token of markdown.parse(unfolded, {})) {
    if (token.type === "inline")
      text += `${inline(token.children ?? []).replaceAll("\n", `\n${"    ".repeat(depth)}`)}\n`;
    else if (token.type === "fence") text += `${styleText("cyan", token.content.trimEnd().replace(/^/gm, "    "))}\n`;
    else if (token.type === "list_item_open") text += `${"  ".repeat(depth)}${token.info}${token.markup} `;
    else if (token.type.endsWith("_list_open") || token.type.endsWith("_list_close")) depth += token.nesting;
    else if (token.type === "paragraph_open" && depth === 0) text += "\n";
  }
  return text.replaceAll("\u200B", "").trim();
}

function inline(tokens: Token[]): string {
  const styles: Style[] = [];
  let [text, address] = ["", ""];
  const add = (content: string) => {
    text += styles.reduce((inner: string, style) => styleText(style, inner), withoutControls(content));
  };
  for (const { type, content, attrs } of tokens) {
    if (type === "strong_open" || content === "<sub>") styles.push(type === "strong_open" ? "bold" : "dim");
    else if (type === "strong_close" || content === "</sub>") styles.pop();
    else if (type === "link_open") address = direct(String(attrs?.[0]?.[1]));
    else if (type === "link_close") text += styleText("dim", ` <${address}>`);
    else if (type === "code_inline") text += styleText("cyan", `\`${direct(content)}\``);
    else add(type === "hardbreak" ? "\n" : type === "softbreak" ? " " : content);
  }
  return text;
}

/** A terminal leaves no backlinks. */
function direct(text: string): string {
  return text.replaceAll("//redirect.github.com", "//github.com");
}
