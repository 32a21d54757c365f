// What kind of comment this is, by its author's own words.

/** `pressing` asks back, brings output or says that it still fails. `polite` is thanks or a promise, and nothing more. */
export type ReplyKind = "pressing" | "settled" | "polite" | "plain";

const LONGEST_READ = 4000;
const QUOTED = /^ {0,3}>.*|^On .*wrote:\s*$|<!--[\s\S]*?(?:-->|$)/gm;
const FENCED = /(```|~~~)[\s\S]*?(?:\1|$)/g;
const LINK = /https?:\/\/\S+/g;
const MENTIONS = /(?:^|\s)(?:\/?cc:?|fyi|ptal|@[\w/-]+)(?=[\s,]|$)/gi;

const QUESTION = /\?(?:\s|$)/;
const REQUEST =
  /\b(?:(?:can|could|would) you|(?:please|pls)(?: \w+)? (?:share|provide|attach|post|paste|send|try|check|confirm|run|add|describe|show|verify|test)|let (?:us|me) know|we(?:['’]d| would)? need (?:more|the|your|to see))\b|^\/triage needs-information\b/im;
const OUTPUT = /```|~~~|<img\b|!\[|\/user-attachments\/|^ {4}\S/m;
const STILL_FAILS =
  /\b(?:still|same (?:error|problem|issue|result)|(?:remains?|stays?) the same|no (?:luck|change|difference|effect))\b|(?:n['’]t|\bnot) (?:\w+ )?(?:help|work|fix|solve)/i;
const SETTLED =
  /\b(?:work(?:s|ing)(?: \w+)? now|(?:that|it|this) (?:worked|helped|(?:fixed|solved) it|did the trick)|(?:can|free to|please) close|can be closed|never ?mind)\b/i;
const PROMISE =
  /\b(?:(?:I|we)['’]ll|(?:I|we) will|will (?:try|check|test|get|do|send|share)|let me (?:try|check|test|get|look)|I can (?:open|create|send|submit|work on|take)|(?:opened|created|submitted) an? (?:PR|pull request))\b/i;
const THANKS = /\b(?:thanks?|thx|makes sense|sounds good|sgtm|got it)\b|^\W*(?:ok(?:ay)?|great|agreed?)?\W*$/i;
/** In words. Longer ones say something too. */
const LONGEST = { thanks: 8, promise: 40 };

const ECHO =
  /^\W*(?:\+1|same\b|me too|bump\b|ping\b|following\b|subscrib)|\b(?:same (?:here|issue|problem|error|thing|for (?:me|us))|any (?:updates?|news|progress|eta|workaround|solution)|also (?:see|hit|fac|hav|experienc|get|run|affect)\w*|(?:see|hit|fac|hav|experienc|get)\w* (?:this|that|it)(?: \w+)? (?:too|as well))\b/i;
const ADVISES =
  /\b(?:try|you (?:can|could|need|should|have to)|(?:fixed|solved|caused) (?:it|this|by|in)|as a workaround|worked around|because)\b/i;

export function asksSomething(text: string): boolean {
  const prose = proseOf(text);
  return QUESTION.test(prose) || REQUEST.test(prose);
}

export function holdsOutput(text: string): boolean {
  return OUTPUT.test(ownPart(text));
}

export function replyKindOf(text: string): ReplyKind {
  const prose = proseOf(text).replace(MENTIONS, "").trim();
  if (QUESTION.test(prose) || STILL_FAILS.test(prose)) return "pressing";
  if (SETTLED.test(prose) && !/\b(?:but|before|until|on v?\d)/i.test(prose)) return "settled";
  if (holdsOutput(text)) return "pressing";
  const words = prose.split(/\s+/).length;
  const isThanks = THANKS.test(prose) && words <= LONGEST.thanks && !/\d/.test(ownPart(text).replace(MENTIONS, ""));
  return isThanks || (PROMISE.test(prose) && words <= LONGEST.promise) ? "polite" : "plain";
}

/** "Same here" and "any news?", from someone else who has the fault. */
export function isEcho(text: string): boolean {
  const prose = proseOf(text);
  return !/[\p{L}\p{N}]/u.test(ownPart(text)) || (ECHO.test(prose) && !ADVISES.test(prose));
}

/** It only calls somebody else. */
export function isOnlyMentions(text: string): boolean {
  return !/[^\s,]/.test(ownPart(text).replace(MENTIONS, ""));
}

function ownPart(text: string): string {
  return text.slice(0, LONGEST_READ).replace(QUOTED, "");
}

function proseOf(text: string): string {
  return ownPart(text).replace(FENCED, "").replace(LINK, "");
}
