import type { Block, Section, Span } from "../advice/section.js";
import { findingParagraphs } from "./finding.js";
import { cite, link, markdown, plain } from "./quote.js";

export function sectionText(section: Section): string {
  return section.flatMap(paragraphsOf).join("\n\n");
}

export function listText(items: Span[][]): string {
  return items.map((spans) => `- ${spans.map(spanText).join("")}`).join("\n");
}

function paragraphsOf(block: Block): string[] {
  switch (block.type) {
    case "paragraph":
      return [block.spans.map(spanText).join("")];
    case "list":
      return [`**${block.heading}**\n${listText(block.items)}`];
    case "findings":
      return block.findings.flatMap((finding, index) => findingParagraphs(finding, index === 0, block.managed));
  }
}

function spanText(span: Span): string {
  if (typeof span === "string") return span;
  if ("plain" in span) return plain(span.plain);
  if ("markdown" in span) return markdown(span.markdown);
  return "cite" in span ? cite(span.cite) : link(span.link, span.url);
}
