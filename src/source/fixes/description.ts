import type { Git } from "../git.js";
import type { Fix } from "./fix.js";
import { pullOf } from "./messages.js";

const NOTES_FILE =
  /^(?:docs?\/)?(?:change(?:log|s)|release[-_]?notes|news|history)(?:[/_-][^/]+)?(?:\.(?:md|rst|txt))?$/i;
const MAX_FILES = 60;
const LIST_ITEM = /^ {0,2}[-*] +(.+(?:\r?\n {2,}[^\s*-].*)*)/gm;
/** As in `(#12, @ada)`, `([#12](…))` and `by @ada in https://…/pull/12`. */
const CREDIT = /\s*(?:\(\[?#\d+.*|by @[\w-]+ in \S+)$/;

const RELEASE_NOTE = /^```release-notes?\s*\n([\s\S]*?)^```/m;
const HIDDEN = /<!--[\s\S]*?(?:-->|$)|```[\s\S]*?(?:```|$)/g;
/** A template's headings and check boxes, commands, trailers, and the subjects of squashed commits. */
const NOT_PROSE =
  /^[ \t]*(?:#+ .*|\*\*.*\*\*:?|[-*] .*|\/[a-z-]+\b.*|[A-Z][\w-]*-(?:by|Id): .*|-{3,}|….*|\(cherry picked from .*|(?:fixes|closes|resolves):? (?:\S*#\d*|http\S+).*)[ \t]*\r?$/gim;
const FEWEST_WORDS = 8;

/** What the changelog on the default branch says of a fix, or of a backport of it. */
export async function releaseNoteOf(git: Git, { commit, backports }: Fix): Promise<string | undefined> {
  const head = await git.head();
  const pulls = [commit, ...backports].flatMap((each) => pullOf(each) ?? []);
  if (!head || pulls.length === 0) return undefined;
  const cites = new RegExp(String.raw`(?:\(\[?#|/pull/)(?:${pulls.join("|")})\b`);
  const paths = (await git.files(head.hash)).filter((path) => NOTES_FILE.test(path));
  for (const path of paths.slice(-MAX_FILES)) {
    const items = [...((await git.read(head.hash, path)) ?? "").matchAll(LIST_ITEM)];
    const note = items.find(([item]) => cites.test(item))?.[1];
    if (note) return oneLine(note).replace(CREDIT, "") || undefined;
  }
  return undefined;
}

/** The release note in a pull request's description or a commit's body, or else its first paragraph of prose. */
export function summaryOf(description: string): string | undefined {
  const note = oneLine(RELEASE_NOTE.exec(description)?.[1] ?? "");
  if (note && !/^(?:none|n\/a)\.?$/i.test(note)) return note;
  const paragraphs = description
    .replace(HIDDEN, "")
    .replace(NOT_PROSE, "")
    .split(/\n\s*\n/);
  return paragraphs.map(oneLine).find((text) => text.split(" ").length >= FEWEST_WORDS && /^[A-Z`]/.test(text));
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
