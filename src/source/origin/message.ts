import { fold } from "../../report/fold.js";
import { type Clue, inEach, inOneFile } from "./clue.js";
import { literalsOf, printedLength } from "./literals.js";
import type { Tree } from "./tree.js";

const CODE = "go py js mjs cjs ts java kt rs yml yaml tpl".split(" ").map((extension) => `**/*.${extension}`);
const WORDS = /[a-z][a-z']*(?: [a-z][a-z']*)+/gi;
const MAX_PHRASES = 60;
/** Less than this could be anyone's: "not found", "failed to get". */
const SPECIFIC = { words: 3, letters: 18 };
/** Code that looks for a message, or imitates it, doesn't print it. */
const COMPARES =
  /\b(?:contains|includes|has(?:prefix|suffix)|(?:starts|ends)_?with|match\w*|\w*compile)\(|[=!]= ?["'`]/i;

/** The string in the source that accounts for most of an error message, with earlier messages tried first. */
export function messageClues(messages: string[]): Clue[] {
  const phrases = [...new Set(messages.flatMap(phrasesOf))].slice(0, MAX_PHRASES);

  async function locate(trees: Tree[]) {
    const found = await inEach(trees, (tree) => tree.grep(phrases, CODE));
    const literals = found.flatMap((place) =>
      COMPARES.test(place.text) ? [] : literalsOf(place.text, place.path).map((literal) => ({ ...place, literal })),
    );
    for (const message of messages.map(fold)) {
      const fitting = literals
        .map((place) => ({ ...place, length: printedLength(place.literal, message, SPECIFIC.words) }))
        .filter(({ length }) => length >= SPECIFIC.letters);
      // A chain of wrapped errors has several strings, and one that is in many files leaves the choice to the next.
      for (const length of new Set(fitting.map((each) => each.length).sort((a, b) => b - a))) {
        const place = inOneFile(fitting.filter((each) => each.length === length));
        if (place) return place;
      }
    }
    return undefined;
  }
  return phrases.length > 0 ? [{ kind: "message", locate }] : [];
}

/** Pairs of words. Any three words in a row hold one of them. */
function phrasesOf(message: string): string[] {
  return (message.match(WORDS) ?? []).flatMap((run) => run.match(/\S+ \S+/g) ?? []);
}
