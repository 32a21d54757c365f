import GithubSlugger from "github-slugger";
import MarkdownIt from "markdown-it";

export interface Section {
  title: string;
  anchor: string;
  level: number;
}

const markdown = new MarkdownIt({ html: true });
const FRONT_MATTER = /^---\r?\n.*?\n---\r?\n/s;

/** A page's headings, with the anchors that GitHub gives them. Hugo gives the same, unless `{#anchor}` follows. */
function sectionsOf(page: string): Section[] {
  const slugger = new GithubSlugger();
  const tokens = markdown.parse(page.replace(FRONT_MATTER, ""), {});
  return tokens.flatMap(({ type, tag }, index) => {
    if (type !== "heading_open") return [];
    const parts = tokens[index + 1]?.children?.filter((part) => ["text", "code_inline"].includes(part.type)) ?? [];
    const [title = "", own] = parts
      .map(({ content }) => content)
      .join("")
      .split(/ ?\{#([^}]+)\}$/);
    return [{ title, anchor: own ?? slugger.slug(title), level: Number(tag.slice(1)) }];
  });
}

export function anchorsOf(page: string): string[] {
  const inHtml = [...page.matchAll(/<\w+ [^<>]*?\b(?:id|name)="([^"]+)"/g)].map(([, name = ""]) => name);
  return [...sectionsOf(page).map(({ anchor }) => anchor), ...inHtml];
}

/** The sections that have no others inside them: of the page, or of the section at `within`. */
export function leafSections(page: string, within?: string): Section[] {
  const all = sectionsOf(page);
  const start = within ? all.findIndex(({ anchor }) => anchor === within) : 0;
  if (start < 0) return [];
  const end = all.findIndex(({ level }, index) => within && index > start && level <= (all[start]?.level ?? 0));
  const sections = all.slice(start, end < 0 ? undefined : end);
  return sections.filter(({ level }, index) => (sections[index + 1]?.level ?? 0) <= level);
}
