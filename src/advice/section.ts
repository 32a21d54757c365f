import type { Diagnosis, Finding } from "../matchers/types.js";

/** An advisor's part of a comment, as data. comment/ turns it into Markdown, and makes other people's text safe. */
export type Section = Block[];

export type Block =
  | { type: "paragraph"; spans: Span[] }
  | { type: "list"; heading: string; items: Span[][] }
  | { type: "findings"; findings: Finding[]; managed: Diagnosis["managed"] };

export type Span =
  /** Markdown that is written in this source code. */
  | string
  /** Anybody's text. */
  | { plain: string }
  /** Markdown from an entry or a pack. */
  | { markdown: string }
  | { link: string; url: string }
  /** An address, shown as a link that says where it leads. */
  | { cite: string };
