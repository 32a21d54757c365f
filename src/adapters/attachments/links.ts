import { unescape as decodePath } from "node:querystring";
import type { IssueText } from "../../report/types.js";
import { placeOf } from "./hosts.js";

export interface Link {
  kind: "file" | "image" | "gist";
  url: URL;
  /** What the comment calls it. */
  name: string;
  /** The index of the comment that holds it; absent for the opening post. */
  comment?: number | undefined;
}

/** An address ends where Markdown's or HTML's syntax resumes. File names may hold a pair of brackets. */
const ADDRESS = /https:\/\/(?:[^\s<>"'`()[\]|]|\(\w{1,8}\)){1,2000}/gi;
const HTML_COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
/** In a reply, a quotation holds somebody else's files. */
const QUOTATION = /^ {0,3}>.*$/gm;
const LONGEST_NAME = 80;

/** The attachments, gists and images in the reporter's own words, each once, in the order of their posting. */
export function findLinks({ body, comments = [] }: IssueText): Link[] {
  const links = new Map<string, Link>();
  let images = 0;
  const posts = [
    { text: body, comment: undefined },
    ...comments.map((text, comment) => ({ text: text.replace(QUOTATION, ""), comment })),
  ];
  for (const { text, comment } of posts) {
    for (const [address] of text.replace(HTML_COMMENT, "").matchAll(ADDRESS)) {
      const link = linkAt(address);
      if (!link || links.has(identityOf(link))) continue;
      const name = link.kind === "image" ? `image ${++images}` : link.name.slice(-LONGEST_NAME);
      links.set(identityOf(link), { ...link, name, comment });
    }
  }
  return [...links.values()];
}

/** The same for two links to one thing, whatever their signatures, and with or without a gist's owner. */
export function identityOf({ kind, url }: Link): string {
  return kind === "gist" ? `gist ${gistIdOf(url)}` : url.origin + url.pathname;
}

export function gistIdOf(page: URL): string {
  return /\/([\da-f]{20,40})$/i.exec(page.pathname)?.[1] ?? "";
}

function linkAt(address: string): Link | undefined {
  const url = URL.parse(address.replaceAll("&amp;", "&").replace(/[.,;:!?*_~]{1,8}$/, ""));
  if (!url) return undefined;
  const name = decodePath(url.pathname.slice(url.pathname.lastIndexOf("/") + 1));
  switch (placeOf(url)) {
    case "file":
    case "gist-file":
      return { kind: "file", url, name: /^(raw|[\da-f]{40}|)$/.test(name) ? "gist" : name };
    case "image":
      return { kind: "image", url, name };
    case "gist-page":
      // What follows the id is a revision or a tab of the page.
      url.pathname = url.pathname.replace(/(\/[\da-f]{20,40})\/.*$/i, "$1");
      return { kind: "gist", url, name: "gist" };
    default:
      return undefined;
  }
}
