import { leavesOf } from "../knowledge/condition.js";
import type { Entry } from "../knowledge/entry.js";
import type { KnowledgeLayer } from "../knowledge/knowledge.js";
import { literalsIn } from "../knowledge/regex.js";
import { foldedOffsets, WILDCARD } from "../report/fold.js";

/** Characters that OCR takes for each other. No group has two digits, so one number never becomes another. */
const ALIKE = ["0o©®@°", "1li!", "2z", "5s$§", "6é", "7?", "8b", "9g", "([{", ")]}", ".,", ":;", "-–—~"];
const SHAPES = new Map(ALIKE.flatMap((group) => [...group].map((character) => [character, group.charAt(0)])));
/** A phrase may have one misreading in this many characters, so a shorter one has to be exact. */
const CHARACTERS_PER_MISREADING = 5;

/** Text as it looks. Neighbours of one shape count once, since OCR often reads one letter as two: `0O`, `1l`. */
interface Outline {
  text: string;
  shapes: string;
  /** For each shape, the offsets of its characters in the text. */
  runs: number[][];
}

/** What to put at an offset of the text. */
type Repair = [offset: number, right: string];

/** The spacing and quoting after a shape. */
interface Gap {
  start: number;
  text: string;
  /** The characters on its two sides; absent at the end of the text. */
  between: string | undefined;
}

const phrasesByLayer = new WeakMap<KnowledgeLayer, Outline[]>();

/**
 * Repairs the text of a screenshot where it differs from an entry's own only by characters that look alike. Any other
 * difference stays, however small: `STS` is not `SQS`. Texts that rule an entry out are repaired like the rest.
 */
export function repairOcr(text: string, layers: KnowledgeLayer[]): string {
  const seen = outlineOf(text);
  const characters = text.split("");
  for (const phrase of layers.flatMap(phrasesOn)) {
    for (let at = seen.shapes.indexOf(phrase.shapes); at >= 0; at = seen.shapes.indexOf(phrase.shapes, at + 1)) {
      for (const [offset, right] of repairs(seen, at, phrase)) characters[offset] = right;
    }
  }
  return characters.join("");
}

/** Makes the text read as the phrase; nothing if they differ by more than misreadings. */
function repairs(seen: Outline, at: number, phrase: Outline): Repair[] {
  const pairs = phrase.runs.map((run, index) => {
    let offsets = seen.runs[at + index] ?? [];
    // At either end, a run can go on into the next word.
    if (index === 0) offsets = offsets.slice(-run.length);
    else if (index === phrase.runs.length - 1) offsets = offsets.slice(0, run.length);
    return { offsets, read: textAt(seen, offsets), right: textAt(phrase, run) };
  });
  const differing = pairs.filter(({ read, right }) => read !== right);
  const misread = differing.filter(({ read, right }) => read.toLowerCase() !== right.toLowerCase());
  const tooMany = misread.length * CHARACTERS_PER_MISREADING > pairs.length;
  if (tooMany || !misread.every(({ read, right }) => couldBeMisread(read, right))) return [];

  const letters = misread.flatMap(({ offsets, right }) =>
    offsets.map(
      (offset, index): Repair => [offset, right.slice(index, offset === offsets.at(-1) ? undefined : index + 1)],
    ),
  );
  // "Enable restriction" is not a misread ENABLE_RESTRICTION.
  const isSameCase = differing.length === misread.length;
  const gaps = pairs.flatMap((_, index) => gapRepair(gapAfter(seen, at + index), gapAfter(phrase, index)));
  return isSameCase ? [...letters, ...gaps] : letters;
}

/**
 * OCR reads an underscore as a space and adds spaces around punctuation, and a terminal wraps within a word. Each would
 * defeat a `regex`.
 */
function gapRepair(read: Gap, right: Gap): Repair[] {
  if (right.text === "_" && read.text === " ") return [[read.start, "_"]];
  if (right.between === undefined || read.text.replace(/\s/g, "") !== right.text) return [];
  const splitsWords = read.text === " " && /^\w\w$/.test(right.between);
  return splitsWords ? [] : [...read.text.matchAll(/\s/g)].map(({ index }) => [read.start + index, ""]);
}

function gapAfter({ text, runs }: Outline, index: number): Gap {
  const start = (runs[index]?.at(-1) ?? 0) + 1;
  const end = runs[index + 1]?.[0];
  const between = end === undefined ? undefined : text.charAt(start - 1) + text.charAt(end);
  return { start, text: text.slice(start, end), between };
}

function couldBeMisread(read: string, right: string): boolean {
  return Math.abs(read.length - right.length) <= 1 && !/^\d+$/.test(read + right);
}

function textAt({ text }: Outline, offsets: number[]): string {
  return offsets.map((offset) => text[offset]).join("");
}

function outlineOf(text: string): Outline {
  const shapes: string[] = [];
  const runs: number[][] = [];
  for (const offset of foldedOffsets(text)) {
    const character = text.charAt(offset).toLowerCase();
    const shape = SHAPES.get(character) ?? character;
    if (shape !== shapes.at(-1)) {
      shapes.push(shape);
      runs.push([]);
    }
    runs.at(-1)?.push(offset);
  }
  return { text, shapes: shapes.join(""), runs };
}

function phrasesOn(layer: KnowledgeLayer): Outline[] {
  let phrases = phrasesByLayer.get(layer);
  if (!phrases) {
    const texts = new Set(layer.entries.flatMap(textsOf));
    phrases = [...texts].map(outlineOf).filter(({ runs }) => runs.length >= CHARACTERS_PER_MISREADING);
    phrasesByLayer.set(layer, phrases);
  }
  return phrases;
}

function textsOf({ likely, possible, unless }: Entry): string[] {
  return leavesOf([...likely, ...possible, ...unless]).flatMap(({ log, regex, sequence }) => {
    if (regex) return literalsIn(regex);
    return [log, sequence?.from, sequence?.to, sequence?.without].flatMap((text) => text?.split(WILDCARD) ?? []);
  });
}
