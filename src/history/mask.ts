import { REDACTED } from "../common/redact.js";
import { WILDCARD } from "../report/fold.js";

const NAMED_THINGS = `node host pod namespace cluster user role profile group queue bucket secret file directory volume
  container instance name job release image reference shard table`.split(/\s+/);

/** What differs between two reports of one fault. Longer shapes come first, and no repeat can backtrack far. */
const VARIABLE: RegExp[] = [
  /\b[a-z][a-z0-9+-]{1,20}:\/\/[^\s"'`<>]*[^\s"'`<>:,.)]/gi,
  /(?<![^\s"'])[^\s"']{1,200}(?:%[0-9A-F]{2}|\?\w+=)[^\s"']*[^\s"':,.]/g,
  /\bmap\[[^\]]{0,500}\]/g,
  /\barn:[^\s"',]+/g,
  /(?<![\w.+-])[\w.+-]{1,64}@[\w.-]+/g,
  /\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\b,?(?= )|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) {1,2}(?=\d)/g,
  // The system's own folders are the same on every machine.
  /(?<![\w.>/-])(?:[A-Z]:\\|~?\.{0,2}\/(?!(?:etc|usr|s?bin|opt|proc|sys|run|var\/(?:lib|run))\/))[\w.@+~-][\w.@+~/\\-]*/g,
  /<[\w -]{2,40}>|\bx{3,}\b|\*{3,}|\bredacted\b/gi,
  new RegExp(
    String.raw`(?<=\b(?:${NAMED_THINGS.join("|")})s?:? )(?:(["'\x60])[^\s"'\x60]{1,200}\1|[a-z]\w*(?:[-./]\w+)+)`,
    "gi",
  ),
  /(?<=\w=)[^\s"',;)]+/g,
  /(["'`])(?:default|[a-z]+(?:-[a-z]+)+)\1/g,
];

const TOKEN = /(?:\/|\b)\w+(?:[-./:]\w+)*/g;
/** Digits that belong to a word: `x509`, `EC2NodeClass`, `ipv4`. */
const WORD_WITH_DIGITS = /^(?:[a-z]+\d{1,3}){1,2}[a-z]*$/i;
const NUMBERED =
  /^(?:node|host|master|worker|server|control|etcd|kube|vm|cp|test|prod|dev|eth|ens|v)\d+$|^[\da-f]{5,}$/i;
const HOST_NAME = /\.(?:com|net|org|local|internal|lan|svc)(?:\/|$)/;
const NAME =
  /(?<![\w"'])(["'`])[^\s"'`]{1,200}\1|(?<![\w>])\/[\w./-]+|(?<![\w.])[a-z0-9]+(?:\.[a-z0-9]+){2,}\b(?![.\w])/g;
/** `GLIBC_2.32`, `Standard_D4s_v5` */
const FAMILY = /^[A-Z][A-Za-z]{2,}_/;
const RUN_OF_WILDCARDS = /(["'`]?)<\*>(?:[\s.:=/+-]{0,2}<\*>)*\1/g;

/** A line with `<*>` in place of its names, numbers, addresses, paths and times. */
export function mask(line: string): string {
  return VARIABLE.reduce((text, pattern) => text.replace(pattern, WILDCARD), line.replaceAll(REDACTED, WILDCARD))
    .replace(TOKEN, (token) => (isVariable(token) ? `${FAMILY.exec(token) ?? ""}${WILDCARD}` : token))
    .replace(RUN_OF_WILDCARDS, WILDCARD)
    .replace(/\s+/g, " ")
    .trim();
}

/** Also masks quoted words, paths and domains: each may be the reporter's own, or the very thing that is missing. */
export function withoutNames(masked: string): string {
  return masked.replace(NAME, WILDCARD);
}

/** A masked line's words, in lower case. */
export function fixedWords(masked: string): string[] {
  return masked.toLowerCase().match(/\p{L}[\p{L}\p{N}_]+/gu) ?? [];
}

function isVariable(token: string): boolean {
  if (HOST_NAME.test(token)) return true;
  const isFixed = (part: string) => !/\d/.test(part) || (WORD_WITH_DIGITS.test(part) && !NUMBERED.test(part));
  // Digits after a dash make a generated name or a region.
  return /-\w{0,40}\d/.test(token) || !token.split(/[-./:_]/).every(isFixed);
}
