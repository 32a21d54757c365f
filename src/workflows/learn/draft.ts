import { Document, isScalar, isSeq, visit } from "yaml";
import { withoutControls } from "../../common/controls.js";
import { redact } from "../../common/redact.js";
import { fixedWords, mask } from "../../history/mask.js";
import { patternOf } from "../../history/signature.js";
import { isFiller } from "../../history/words.js";
import type { Entry } from "../../knowledge/entry.js";
import { DRAFT_HEADER } from "../../matchers/check/generic.js";
import type { Version } from "../../matchers/types.js";
import { type Candidate, fenced } from "./choose.js";

/** What a thread yields for an entry. */
export interface Facts {
  title: string;
  url: string | undefined;
  chosen: Candidate[];
  isPanic: boolean;
  /** The reporter's version of the project. */
  version: Version | undefined;
  fixed: Record<string, string[]> | undefined;
  fixedBy: string | undefined;
  /** What the fix says of itself. */
  change: { title: string; summary: string | undefined } | undefined;
  workaround: string | undefined;
  /** Entries that are likely on its example too, which `knowledge check` would refuse. */
  overrides: string[];
  /** The comment that settled it, where the fix's own words aren't known. */
  resolution: { words: string; url: string | undefined } | undefined;
}

const LONGEST = { title: 200, fix: 1000, id: 60 };
const ID_WORDS = 6;
const TITLE_TAG = /^\W{0,3}(?:bug(?: report)?|issue|question|help)\s?[\]:]\s*/i;

/** A release note in this form goes on to state the fault. */
const FIXES_A_BUG_WHERE =
  /^(?:[^:.]{1,60}: )?fix(?:e[sd])? (?:an?|the) (?:bug|issue|regression) (?:where|in which) (.+)/i;

const NOTES: Record<string, string> = {
  title: 'Name the cause, not the symptom: it follows "Likely cause:" in the comment.',
  kind: "bug, misconfiguration, environment, by-design or noise",
  likely: "Any one of these makes the cause likely. <*> stands for a variable part.",
  overrides: "These already match the same line, and this entry would answer in their place. Is it needed?",
  cause: "Say why it happens.",
  workaround: "From a comment. Is it still the best advice?",
  fix: "Edit this: reporters will read it as the bot's advice.",
};

/** An id that is not taken, from the title or, failing that, from the error. */
export function idOf({ title, chosen }: Facts, isTaken: (id: string) => boolean): string {
  const slugs = [mask(titleOf(title)), ...chosen.map(({ signature }) => patternOf(signature))].map(slugOf);
  const stem = slugs.find((slug) => slug.includes("-")) ?? "drafted-entry";
  for (let count = 1; ; count++) {
    const id = count === 1 ? stem : `${stem}-${count}`;
    if (!isTaken(id)) return id;
  }
}

/** The entry's file. `longestFix` shortens the texts that it quotes. */
export function entryText(facts: Facts, longestFix = LONGEST.fix): string {
  const { url, chosen, fixed, fixedBy, workaround, resolution, overrides } = facts;
  const document = new Document({
    title: titleOf(facts.title) || cut(patternOf(chosen[0]?.signature ?? { clauses: [] }), LONGEST.title),
    kind: kindOf(facts),
    likely: chosen.map(({ condition }) => condition),
    overrides: overrides.length > 0 ? overrides : undefined,
    fixed,
    "fixed-by": fixedBy,
    cause: cut(safe(causeOf(facts)), longestFix),
    workaround: cut(safe(workaround ?? ""), longestFix) || undefined,
    fix: cut(safe(fixOf(facts)), longestFix) || "See how the earlier report ended.",
    sources: [...new Set([url, fixedBy, resolution?.url].filter(Boolean))],
    examples: [{ expect: "likely", text: exampleOf(facts) }],
  });
  document.commentBefore = ` ${DRAFT_HEADER}`;
  visit(document, {
    Pair(_, { key, value }, path) {
      if (!isScalar(key)) return;
      const note = path.length === 2 && NOTES[String(key.value)];
      if (note) key.commentBefore = ` ${note}`;
      if (isSeq(value) && fixed && String(key.value) in fixed && path.length > 2) value.flow = true;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

export function exampleOf({ chosen, version }: Pick<Facts, "chosen" | "version">): string {
  const lines = fenced([...new Set(chosen.map(({ line }) => line.text))].join("\n"));
  return `${safe(`${statedVersion(version) ?? ""}\n\n${lines}`)}\n`;
}

function causeOf({ change, version }: Facts): string {
  const stated = statedVersion(version);
  if (!change) return `The same error was reported before${stated ? `, on ${stated}` : ""}.`;
  const said = change.summary ?? change.title;
  const fault = FIXES_A_BUG_WHERE.exec(said)?.[1];
  return fault
    ? fault.replace(/^[a-z](?=[a-z]*\s)/, (letter) => letter.toUpperCase())
    : `A bug. Its fix says: "${said}"`;
}

function fixOf({ change, fixed, fixedBy, resolution }: Facts): string {
  if (!change) return resolution?.words ?? "";
  const theFix = fixedBy ? `[the fix](${fixedBy})` : "the fix";
  return fixed ? `Upgrade to a release that has ${theFix}.` : `Upgrade once a release has ${theFix}.`;
}

function statedVersion(version: Version | undefined): string | undefined {
  return version && `${version.label} ${version.version ?? version.raw}`;
}

/** A guess. Only for `noise` does a failure count that was ignored. */
function kindOf({ chosen, isPanic, fixed, fixedBy }: Facts): Entry["kind"] {
  if (chosen.some(({ line }) => line.ignored)) return "noise";
  return isPanic || fixed || fixedBy ? "bug" : "misconfiguration";
}

function titleOf(title: string): string {
  return cut(safe(title).replace(TITLE_TAG, "").replace(/\s+/g, " "), LONGEST.title);
}

function slugOf(masked: string): string {
  const words = fixedWords(masked.replace(/['’]/g, "")).filter(
    (word) => /^\w+$/.test(word) && (word === "not" || !isFiller(word)),
  );
  return words.slice(0, ID_WORDS).join("-").replaceAll("_", "-").slice(0, LONGEST.id).replace(/-+$/, "");
}

function safe(text: string): string {
  return redact(withoutControls(text.replace(/\r\n?/g, "\n"))).trim();
}

function cut(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\s+\S*$|[\uD800-\uDBFF]$/, "")}…`;
}
