import type { VersionNumber } from "./numbers.js";

const CLAUSE_END =
  /[.!?;](?: |$)|,? (?:but|while|whereas|however|although|though|until|and (?=broken|fail|now))|, (?=and |so )/i;
const BOUND =
  /(?:[<>~^]=?|!=|\b(?:at least|up to|between|requires?|required|supports?|minimum|than|e\.?g\.?|example|such as|(?:added|introduced|removed|deprecated|available|GA|alpha|beta) (?:in|since))\b[^.,;]{0,20}) ?$/i;
/** The reporter passes on what a document says, or the news of a release. */
const CITED =
  /\b(?:(?:docs?|documentation|guide|readme|matrix|table|notes|page|changelog) (?:says?|states?|lists?|claims?|mentions?)|according to)\b(?:[^.!?]|\.\d)*$/i;
const ANNOUNCED = /^ (?:is|was|has been) (?:now |just |already )?(?:out|released|available|GA)\b/i;
const CONTRAST = /\b(?:but|however|yet|I|we)\b(?:[^.!?]|\.\d)*$/i;
const OPEN_ENDED = /^ ?(?:[<>]|(?:or|and) (?:later|newer|above|higher|earlier|older|below|up)\b)/i;
const FORMER =
  /\b(?:(?:before|prior to|(?<=, )not|instead of|(?:upgrad|updat|mov|migrat|com)\w+ from|previously(?: on| using| running)?|previous|earlier|older|old|was (?:on|using|running)|were (?:on|using|running))\W{1,3}(?:[a-z]{1,20}\W{1,3}){0,2})$/i;
const ORIGIN =
  /\b(?:upgrad|updat|migrat)[^.!?]{0,100}\bfrom\W{1,3}(?:[a-z]{1,20}\W{1,3})?$|\bpreviously\b[^.!?,]{0,40}$/i;
const HEALTHY =
  /\b(?:work(?:s|ed|ing)|used to work|fine|ok|okay|fixe[sd]|solve[sd]|resolve[sd]|go(?:es)? away|went away|gone|no (?:\w+ )?(?:problem|issue|trouble|error)s?|(?:not|\w+n't|never) (?:\w+ )?(?:happen|occur|reproduc|affect)\w*|(?:not|\w+n't|never) (?:see|seen|saw|have|had|get|face)\w* (?:it|this|that|the (?:issue|problem|error))|back (?:to|on)|roll(?:ed|ing)? ?back|downgrad\w+|revert\w*|did the trick|helped|all good)\b/i;
/** "… breaks what worked in 1.8.3" says nothing good of the number before it. */
const ABOUT_ANOTHER =
  /\b(?:work\w*|fine|ok)(?: \w+)? (?:before|previously|(?:in|on|with|under) (?:\w+ ){0,2}\W?v?\d).*|\bused to work.*|\d\.\d{1,3}\W{0,3} (?:(?:is|was) (?:fine|ok)|work(?:s|ed))\b.*/i;
const UNHEALTHY =
  /(?:\bnot|n't|\bnever|\bno longer|\bstop(?:s|ped)|\bnothing)(?: \w+){0,2} (?:work|fine|ok|fix|solve|resolve|go away|help)|\b(?:still|same (?:error|issue|problem)|persists)\b/i;
const INTENDED = /\?|\b(?:will|going to|plan(?:ning)?|should|would|could|can i|if|maybe|once|want to|let me)\b|'ll\b/i;
const ARRIVES = /(?:\b(?:to|now on|now running|now using)|[-=]>|→)\W{1,3}(?:[a-z]{1,20}\W{1,3}){0,3}$/i;

/** Joins the two ends of an upgrade. */
export const MOVE =
  /^\W{0,3}(?:and )?(?:(?:then|later|finally) )?(?:\w{1,12} )?(?:to|[-=]{1,2}>|→|>)\W{0,3}(?:version )?$/i;
/** Joins versions that all have the fault. */
export const LIST = /^\W{0,2}(?:,|,? and|,? or|\/|&|[-–]|through)\W{0,2}$/i;

/** A limit, an example or a piece of news, which nobody runs. */
export function isBound({ before, after }: VersionNumber): boolean {
  const lead = before.replace(/\([^()]*\)|\[[^[\]]*\]/g, "").replace(/(?<=between )v?[\d.]+ and /i, "");
  const isCited = CITED.test(before) && !CONTRAST.test(CITED.exec(before)?.[0] ?? "");
  return isCited || ANNOUNCED.test(after) || (BOUND.test(lead) && !/[-=]> ?$/.test(lead)) || OPEN_ENDED.test(after);
}

/** A version on which the fault did not, or no longer does, occur. */
export function isHealthy(number: VersionNumber): boolean {
  return FORMER.test(number.before) || ORIGIN.test(number.before) || isSaidToWork(number);
}

/** Stricter: having left a version is not saying that it worked. */
export function isSaidToWork({ before, after }: VersionNumber): boolean {
  const near = after.split(CLAUSE_END, 1)[0]?.replace(ABOUT_ANOTHER, "");
  const clause = `${before.split(CLAUSE_END).at(-1)}0${near}`;
  return HEALTHY.test(clause) && !UNHEALTHY.test(clause);
}

/** In a reply, the news of a cure often takes a sentence of its own: "Upgraded to 0.5.4. It works." */
export function isCureOrPlan(number: VersionNumber): boolean {
  return INTENDED.test(sentenceAround(number)) || (HEALTHY.test(number.after) && !UNHEALTHY.test(number.after));
}

/** With a 0 in the number's place. */
export function sentenceAround({ before, after }: VersionNumber): string {
  return `${before.split(/[.!?] /).at(-1)}0${/^.*?(?:[.!?](?= |$)|$)/.exec(after)?.[0]}`;
}

export function clauseAround({ before, after }: VersionNumber): string {
  return `${before.split(CLAUSE_END).at(-1)}0${after.split(CLAUSE_END, 1)[0]}`;
}

export function isArrival({ before }: VersionNumber): boolean {
  return ARRIVES.test(before) || /\b(?:upgrad|updat|bump)\w* /i.test(before.slice(-40));
}
