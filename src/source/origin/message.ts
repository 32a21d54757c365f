import { fold } from "../../report/fold.js";
import { type Clue, inEach, inOneFile, type Place } from "./clue.js";
import { withoutCrdCopies } from "./crd.js";
import { literalsOf, type Printed, printedIn } from "./literals.js";
import type { Tree } from "./tree.js";

const CODE = "go py js mjs cjs ts java kt rs yml yaml tpl".split(" ").map((extension) => `**/*.${extension}`);
const WORDS = /[a-z][a-z']*(?: [a-z][a-z']*)+/gi;
const MAX_PHRASES = 60;
/** Less than this could be anyone's: "not found", "failed to get". */
const SPECIFIC = { words: 3, length: 16 };
/** Code that looks for a message, or imitates it, doesn't print it. */
const COMPARES =
  /\b(?:contains|includes|has(?:prefix|suffix)|(?:starts|ends)_?with|match\w*|\w*compile)\(|[=!]= ?["'`]/i;

/** The string in the source that an error message is printed from, with earlier messages tried first. */
export function messageClues(messages: string[]): Clue[] {
  const phrases = [...new Set(messages.flatMap(phrasesOf))].slice(0, MAX_PHRASES);

  async function locate(trees: Tree[]) {
    const found = await inEach(trees, (tree) => tree.grep(phrases, CODE));
    const literals = found.flatMap((place) =>
      COMPARES.test(place.text) ? [] : literalsOf(place.text, place.path).map((literal) => ({ ...place, literal })),
    );
    return messages.map((message) => innermostOf(message, literals)).find(Boolean);
  }
  return phrases.length > 0 ? [{ kind: "message", locate }] : [];
}

/** A wrapped error has its cause at the end. A string that is in several files leaves the choice to the one before. */
function innermostOf(message: string, literals: (Place & { literal: string })[]): Place | undefined {
  const folded = fold(message);
  const fitting = literals.flatMap((place) => {
    const printed = printedIn(folded, place.literal);
    return printed && printed.words >= SPECIFIC.words && printed.length >= SPECIFIC.length
      ? { ...place, ...printed }
      : [];
  });
  const isOutdone = (one: Printed) =>
    fitting.some((other) => other.length > one.length && other.start < one.end && one.start < other.end);
  const best = fitting.filter((each) => !isOutdone(each));
  for (const start of new Set(best.map((each) => each.start).sort((a, b) => b - a))) {
    const place = inOneFile(
      withoutCrdCopies(
        best.filter((each) => each.start === start),
        message,
      ),
    );
    if (place) return place;
  }
  return undefined;
}

/** Pairs of words. Any three words in a row hold one of them. */
function phrasesOf(message: string): string[] {
  return (message.match(WORDS) ?? []).flatMap((run) => run.match(/\S+ \S+/g) ?? []);
}
