import { TROUBLE } from "../../history/error-lines.js";
import { withoutNames } from "../../history/mask.js";
import { clausesOf, patternOf, tellingWords } from "../../history/signature.js";
import { anyonesErrorIn, isStockPhrase } from "../../matchers/check/generic.js";
import { fold, WILDCARD } from "../../report/fold.js";
import type { Git } from "../../source/git.js";
import { isOwnCode, NOT_THE_PROGRAM } from "../../source/paths.js";
import type { Candidate } from "./choose.js";

/** The project's code as it was with the fault. */
export interface FaultySource {
  git: Git;
  commit: string;
}

const QUOTED_WORD = /(?<=")[a-z]{6,40}(?="(?!:))/g;
/** As in `FlowSchema`, `podSets` and `queues.example.com`, but not the key of a JSON log. */
const IDENTIFIER =
  /(?<![\w.-])(?:(?:v\d\w*\.)?[A-Za-z][a-z]+(?:[A-Z][a-z]+)+|[a-z]+(?:\.[a-z][a-z\d-]+){2,})(?![\w.-]|"?[:=]["\w])/g;
const PHRASE = /\p{L}[\p{L}'-]*(?: \p{L}[\p{L}'-]*)+/gu;
/** Kubernetes clients print a conflict and try again, so it stands in the logs of any fault. */
const RETRIED = /the object has been modified/;
/** "Reconciler error" says who logged the line, and not what went wrong. */
const HEADING = /^\S+ error$/i;
const SHORTEST_PHRASE = 15;
const MAX_ADDED = 3;
const OWN_WORDING_WORTH = 1.5;

/**
 * A library's message is the same for many faults. The source tells which other parts of its line are the project's own
 * wording and names, and not the reporter's, so that a condition can ask for those too.
 */
export async function narrowed(candidates: Candidate[], { git, commit }: FaultySource): Promise<Candidate[]> {
  const wanted = candidates.flatMap(({ line }) => [
    ...phrasesOf(line.masked).filter(mayBeOwn),
    ...identifiersOf(line.text),
  ]);
  const found = await git.grep(commit, [...new Set(wanted)], { include: [], exclude: NOT_THE_PROGRAM });
  const code = found.filter(({ path }) => isOwnCode(path)).map(({ text }) => text);
  // In a string, and not in a comment or a description.
  const isPrinted = (phrase: string) =>
    code.some((text) => /["`]/.test(text.slice(0, Math.max(text.indexOf(phrase), 0))));

  return candidates.flatMap((candidate) => {
    const { line, signature, condition, worth } = candidate;
    const phrases = phrasesOf(line.masked);
    const own = phrases.filter((phrase) => mayBeOwn(phrase) && isPrinted(phrase));
    if (RETRIED.test(line.text) || (own.length === 0 && anyonesErrorIn(line.text))) return [];

    const complaints = phrases.filter((phrase) => TROUBLE.test(phrase) && !HEADING.test(phrase)).slice(-1);
    const known = identifiersOf(line.text).filter((name) => code.some((text) => text.includes(name)));
    const names = [...known, ...(line.masked.match(QUOTED_WORD) ?? []).filter((word) => tellingWords(word).length > 0)];
    const isNew = (part: string) =>
      !fold(patternOf(signature)).includes(fold(part)) && !signature.clauses.some((clause) => part.includes(clause));
    const parts = own.length > 0 ? [...own.toReversed(), ...complaints] : [...names.toReversed(), ...complaints];
    const added = [...new Set(parts)].filter(isNew).slice(0, MAX_ADDED);
    const all = [...(condition.all ?? [condition]), ...added.map((log) => ({ log }))];
    return {
      ...candidate,
      condition: added.length > 0 ? { all } : condition,
      worth: worth + (own.length > 0 ? OWN_WORDING_WORTH : 0),
    };
  });
}

function phrasesOf(masked: string): string[] {
  return clausesOf(withoutNames(masked))
    .flatMap((clause) => clause.split(WILDCARD))
    .flatMap((piece) => piece.match(PHRASE) ?? []);
}

function mayBeOwn(phrase: string): boolean {
  return phrase.length >= SHORTEST_PHRASE && !isStockPhrase(phrase);
}

function identifiersOf(text: string): string[] {
  return (text.match(IDENTIFIER) ?? []).map((name) => name.replace(/^v\d\w*\./, ""));
}
