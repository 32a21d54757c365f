const NUMBER =
  /(?<![\d.$]|\d:|\d\d\.\d\d:)(v\.?)?(\d{1,4}\.\d{1,3})(?:\.(?:(\d{1,3})|[x*]))?(-(?:rc|alpha|beta|devel|dev|preview|pre|snapshot)\.?\d{0,3})?(?:-\d{1,6}-g([0-9a-f]{7,40}))?(?![.,]?\d|[a-z%]| ?(?:[KMGT]i?B|[KMG]i|ms|sec|min|hours?|v?CPUs?|cores?)\b)/gi;
const LONGEST_CONTEXT = 200;
const MAX_PER_LINE = 40;

/** Something that has the shape of a version: not an address, a time or a quantity. */
export interface VersionNumber {
  raw: string;
  version: string;
  /** In the output of `git describe`, whose `version` is a tag before it. */
  commit: string | undefined;
  /** A `v`, or three parts. */
  isExplicit: boolean;
  before: string;
  after: string;
  /** The text since the previous number on the line. */
  gap: string | undefined;
}

export function numbersIn(line: string): VersionNumber[] {
  const numbers: VersionNumber[] = [];
  let previousEnd: number | undefined;
  for (const match of line.matchAll(NUMBER)) {
    const [raw, prefix, minor = "", patch, prerelease = "", commit] = match;
    const end = match.index + raw.length;
    const parts = [...minor.split("."), ...(patch ? [patch] : [])].map(Number);
    numbers.push({
      raw,
      version: parts.join(".") + (patch ? prerelease.replace(/\.$|(?<=\.)0+(?=\d)/, "").toLowerCase() : ""),
      commit,
      isExplicit: prefix !== undefined || patch !== undefined,
      before: line.slice(Math.max(0, match.index - LONGEST_CONTEXT), match.index),
      after: line.slice(end, end + LONGEST_CONTEXT),
      gap: previousEnd === undefined ? undefined : line.slice(previousEnd, match.index).slice(0, LONGEST_CONTEXT),
    });
    previousEnd = end;
    if (numbers.length === MAX_PER_LINE) break;
  }
  return numbers;
}
