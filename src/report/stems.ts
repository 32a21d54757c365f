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
  return words
    .filter((word) => !SKIPPED.has(word))
    .map((word) => (word.length > 30 ? word : stemmer(IRREGULAR.get(word) ?? word)));
}

/** The alternatives of one item of a `words` condition. */
export function phrasesOf(item: string): string[][] {
  return item
    .split("|")
    .map(stemsOf)
    .filter((stems) => stems.length > 0);
}
