import { type AST, RegExpParser } from "@eslint-community/regexpp";
import { RE2JS } from "re2js";
import { messageOf } from "../common/errors.js";
import { fold } from "../report/fold.js";

/** RE2 is linear in the text, but also in the program, which counted repeats can blow up. */
const LARGEST_PROGRAM = 400;

export function compileRegex(pattern: string): RE2JS {
  return RE2JS.compile(pattern, RE2JS.CASE_INSENSITIVE);
}

export function regexFault(pattern: string): string | undefined {
  try {
    const regex = compileRegex(pattern);
    if (regex.programSize() > LARGEST_PROGRAM) return "is too costly to run: use smaller counted repeats";
    return regex.matches("") ? "matches empty text" : undefined;
  } catch (error) {
    return `is not an RE2 pattern (no lookaround or backreferences): ${messageOf(error)}`;
  }
}

/** Folded texts of which every match holds at least one; `[""]` if none can be told. */
export function requiredLiterals(pattern: string): string[] {
  const alternatives = parsed(pattern);
  return alternatives ? ofAlternatives(alternatives) : [""];
}

/** Every stretch of plain text in a pattern, as it is written. */
export function literalsIn(pattern: string): string[] {
  const textOf = (alternatives: AST.Alternative[]): string =>
    alternatives.map(({ elements }) => elements.map(textOfOne).join("")).join("\n");
  function textOfOne(element: AST.Element): string {
    if (element.type === "Character") return String.fromCodePoint(element.value);
    return element.type === "Group" || element.type === "CapturingGroup" ? `\n${textOf(element.alternatives)}\n` : "\n";
  }
  return textOf(parsed(pattern) ?? []).split("\n");
}

/** What a match looks like, for people: the first of each choice, and … for whatever varies. */
export function sampleOf(pattern: string): string {
  const firstOf = ([first]: AST.Alternative[]): string => first?.elements.map(sampleOfOne).join("") ?? "";
  function sampleOfOne(element: AST.Element): string {
    if (element.type === "Character") return String.fromCodePoint(element.value);
    if (element.type === "Group" || element.type === "CapturingGroup") return firstOf(element.alternatives);
    if (element.type === "Quantifier") {
      const sample = sampleOfOne(element.element);
      return element.min === 0 && sample.length > 1 ? "" : sample;
    }
    if (element.type === "Assertion") return "";
    return element.raw === "\\s" ? " " : "…";
  }
  return firstOf(parsed(pattern) ?? []).replace(/…+/g, "…");
}

/** The pattern is only parsed here, in the strict mode that refuses whatever RE2 reads otherwise. */
function parsed(pattern: string): AST.Alternative[] | undefined {
  try {
    const source = pattern.replace(/^\(\?[ims]+\)/, "").replace(/\\(.)/g, plainEscape);
    return new RegExpParser().parsePattern(source, 0, source.length, { unicode: true }).alternatives;
  } catch {
    return undefined;
  }
}

/** RE2 lets any punctuation be escaped; JavaScript's strict mode doesn't. */
function plainEscape(escaped: string, character: string): string {
  return /[ -/:-@[-`{-~]/.test(character) ? `\\x${character.charCodeAt(0).toString(16)}` : escaped;
}

function ofAlternatives(alternatives: AST.Alternative[]): string[] {
  return alternatives.flatMap(({ elements }) => ofSequence(elements));
}

function ofSequence(elements: AST.Element[]): string[] {
  const choices: string[][] = [];
  let run = "";
  for (const element of elements) {
    if (element.type === "Character") {
      run += String.fromCodePoint(element.value);
      continue;
    }
    choices.push([fold(run)]);
    run = "";
    if (element.type === "Group" || element.type === "CapturingGroup")
      choices.push(ofAlternatives(element.alternatives));
  }
  return choices.reduce((best, choice) => (shortest(choice) > shortest(best) ? choice : best), [fold(run)]);
}

export function shortest(literals: string[]): number {
  return Math.min(...literals.map((literal) => literal.length));
}

/** How many literal characters every match has at least. */
export function literalLength(pattern: string): number {
  const lengthOf = (alternatives: AST.Alternative[]): number =>
    Math.min(...alternatives.map(({ elements }) => elements.reduce((sum, element) => sum + lengthOfOne(element), 0)));
  function lengthOfOne(element: AST.Element): number {
    if (element.type === "Character") return fold(String.fromCodePoint(element.value)).length;
    return element.type === "Group" || element.type === "CapturingGroup" ? lengthOf(element.alternatives) : 0;
  }
  const alternatives = parsed(pattern);
  return alternatives ? lengthOf(alternatives) : pattern.replace(/\\.|\[[^\]]*\]|[^\w]/g, "").length;
}
