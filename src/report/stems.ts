import { LRUCache } from "lru-cache";
import { stemmer } from "stemmer";

const NEGATIONS =
  /n['’\uFFFD]t\b|\b(?:never|cannot|cant|wont|dont|doesnt|didnt|isnt|arent|no longer|unable to|fail(?:s|ed|ing)? to)\b/g;
/** "Should not terminate" complains of the opposite of "does not terminate". */
const WISHED = /\b(?:should|must)(?: not| never|n['’\uFFFD]?t)\b/g;
const CONTRACTED = /\b(?:ca|wo)(?=n['’\uFFFD]t\b)|['’\uFFFD](?:s|m|re|ve|ll|d)\b/g;
const SKIPPED = new Set(
  `a an the to is are am was were be being been get gets got getting do does did will would can could able has have had
   ever really actually always properly correctly successfully seem seems`.split(/\s+/),
);
const IRREGULAR = new Map(
  Object.entries({
    added: "add",
    adding: "add",
    found: "find",
    broke: "break",
    broken: "break",
    ran: "run",
    kept: "keep",
    took: "take",
    taken: "take",
    chose: "choose",
    chosen: "choose",
    shown: "show",
    became: "become",
    came: "come",
    went: "go",
    goes: "go",
  }),
);

/** Stemming is slow, and words repeat: the entries alone have each of theirs many times over. */
const stemCache = new LRUCache<string, string>({
  max: 10_000,
  memoMethod: (word) => stemmer(IRREGULAR.get(word) ?? word),
});

/** Prose as it is compared: stems, with every negation read as `not`. */
export function stemsOf(text: string): string[] {
  const words =
    text
      .toLowerCase()
      .replace(WISHED, "shouldnot")
      .replace(CONTRACTED, "")
      .replace(NEGATIONS, " not ")
      .replace(/\bnot +(?:even|yet)\b/g, "not")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !SKIPPED.has(word)).map((word) => (word.length > 30 ? word : stemCache.memo(word)));
}

/** The alternatives of one item of a `words` condition. */
export function phrasesOf(item: string): string[][] {
  return item
    .split("|")
    .map(stemsOf)
    .filter((stems) => stems.length > 0);
}

/** The part of a phrase or a pattern by which it is looked up, since a long one is the rarest. */
export function longestOf(parts: string[]): string {
  return parts.reduce((best, part) => (part.length > best.length ? part : best));
}
