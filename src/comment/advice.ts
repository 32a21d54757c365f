import { type Advice, presentationsOf, reasonsToComment } from "../advice/advice.js";
import type { Diagnosis } from "../matchers/types.js";
import { shownVersion } from "./finding.js";
import { code, plain } from "./quote.js";
import { sectionText } from "./section.js";

const MAX_UNREAD = 3;

/** The diagnosis comment, or null when no advisor warrants one. `footer` is Markdown that ends its closing line. */
export function commentFor(advice: Advice, footer?: string): string | null {
  if (reasonsToComment(advice).length === 0) return null;
  const parts = presentationsOf(advice);
  const bases = new Intl.ListFormat("en-GB").format(parts.flatMap(({ basis }) => basis ?? []));
  return [
    ...parts.map(({ section }) => sectionText(section)),
    ...unreadLines(advice.files.unread),
    `<sub>${[bases ? `Automated, from ${bases}.` : "Automated.", versionsRead(advice.diagnosis), footer].filter(Boolean).join(" ")}</sub>`,
  ].join("\n\n");
}

export function unreadLines(unread: string[]): string[] {
  if (unread.length === 0) return [];
  const more = unread.length > MAX_UNREAD ? `, and ${unread.length - MAX_UNREAD} more` : "";
  return [`I couldn't read ${unread.slice(0, MAX_UNREAD).map(code).join(", ")}${more}.`];
}

export function versionsRead({ versions }: Diagnosis): string | undefined {
  const read = Object.values(versions).map((version) => `${plain(version.label)} ${shownVersion(version)}`);
  return read.length > 0 ? `Read from your report: ${read.join(", ")}.` : undefined;
}
