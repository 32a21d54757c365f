import type { VersionNumber } from "./numbers.js";
import { clauseAround, isSaidToWork, sentenceAround } from "./roles.js";

const WORKED_UNTIL =
  /(?<!never |not |n't )\b(?:(?:work(?:ed|ing)|fine)(?: \w+)? (?:before|previously|until)|used to work|stopped working|no longer works)\b/i;
/** In the sentence of an upgrade, these date the fault. "It fails after the upgrade" may be a fault of upgrading. */
const ONSET = [
  /\bno longer (?!exists|supports|needs|requires)[a-z]+s\b/i,
  /\b(?:start(?:ed|s)|beg[au]n) (?!(?:to )?(?:upgrad|updat|migrat|mov|go|us|bump)(?:e|ing)?\b)(?:to \w+|\w+ing)\b/i,
  /\bsince (?:\w+ ){0,2}(?:upgrad|updat|mov|go|went|bump)\w* (?:\w+ ){0,2}from\b|\bha(?:s|ve) been \w+ing\b.*\bsince\W*$/i,
  /\d\W{0,3} (?:has )?(?:caused|broke|broken|introduced)\b/i,
];
/** As in "a regression from 1.2". "Since 1.2" and "in 1.2" name the first release that fails. */
const REGRESSED_FROM =
  /(?<!not (?:a )?|n't (?:a )?|no )\bregress(?:ion|ed) (?:from|vs\.?|versus|over|(?:compared|relative) (?:to|with))\W{1,3}(?:[a-z]{1,20}\W{1,3}){0,2}$/i;
/** Where it works differs by more than the version. */
const ELSEWHERE =
  /\b(?:(?:another|other|different|second|separate|old(?:er)?|dev(?:elopment)?|test(?:ing)?|staging|prod(?:uction)?) (?:\w+ )?(?:clusters?|environments?|envs?|accounts?|regions?|machines?|hosts?|servers?|setups?|installations?)|(?:in|on) (?:our |my )?(?:dev|staging|prod(?:uction)?)|colleagues?|someone|somebody|others)\b/i;
const UNTRIED =
  /\b(?:will|ought|going to|plan(?:ning)?|should|would|could|might|may|maybe|if|whether|want to|can(?:no|['’])t (?:downgrade|roll|go|revert)|consider\w*|supposed(?:ly)?|not sure|(?:have|did)(?:n['’]t| not) (?:tr|test))\w*\b|'ll\b/i;
/** Going back shows nothing unless it helped. */
const IN_VAIN =
  /\b(?:no (?:luck|change|difference|effect)|to no avail|(?:fails?|failed|broken|happens) (?:\w+ )?(?:too|as well)|either)\b|(?:\bnot|n['’]t) (?:\w+ )?(?:help|fix|solve)/i;
const STILL_AFTER_GOING_BACK =
  /\b(?:downgrad|roll(?:ed|ing)? ?back|revert)(?:[^.!?]|\.\d){0,60}\bstill (?:fail|broken|crash|\w+n['’]t|\w+ not)/i;

/** The reporter says that their own setup didn't have the fault on this version. */
export function workedOn(number: VersionNumber): boolean {
  const sentence = sentenceAround(number);
  if (ELSEWHERE.test(sentence) || STILL_AFTER_GOING_BACK.test(number.after)) return false;
  if (isRegressedFrom(number)) return true;
  const isGoingBack = /\b(?:downgrad|roll|revert|back)\w*\b[^,;]{0,30}$/i.test(number.before);
  return (
    isSaidToWork(number) &&
    !UNTRIED.test(clauseAround(number)) &&
    !sentence.endsWith("?") &&
    !(isGoingBack && IN_VAIN.test(number.after))
  );
}

/** Of an upgrade's first number: "Went from 1.1 to 1.2. It worked before." */
export function workedUntilMove(number: VersionNumber): boolean {
  const sentence = sentenceAround(number);
  if (ELSEWHERE.test(sentence)) return false;
  const hasBegun = ONSET.some((words) => words.test(sentence)) && !UNTRIED.test(clauseAround(number));
  return hasBegun || WORKED_UNTIL.test(`${number.before} ${number.after}`) || isRegressedFrom(number);
}

export function isRegressedFrom({ before }: VersionNumber): boolean {
  return REGRESSED_FROM.test(before);
}

/** Under such a title, the release that the reporter upgraded from is one that worked. */
export function callsItRegression(title: string): boolean {
  return /(?<!not (?:a )?|no |linear |logistic )\bregression\b(?! (?:test|suite|model))/i.test(title);
}
