import { numbersIn } from "./numbers.js";
import type { Mention } from "./types.js";

const DESCRIBED = /\bv?\d{1,4}\.\d{1,3}\.\d{1,3}(?:-[a-z.\d]{1,12})?-\d{1,6}-g([0-9a-f]{7,40})/;
const HASH = /(?<![\w.-])(?=[a-f]*\d)[0-9a-f]{7,40}(?![\w-])/;
const RELEASE_BRANCH = /\brelease[-/]v?(\d{1,4}\.\d{1,3})(?![\d.]\d)/i;
const TAG_LINK = /\/(?:releases\/tag|tree)\/(v?(\d{1,4}\.\d{1,3}\.\d{1,3}))\b/;
const TRUNK = /\b(?:master|main)\b(?= branch| *[(@,]|\W{0,4}$| (?:as of|at|from|on)\b)/i;
const COMMIT = new RegExp(String.raw`\bcommit\W{1,4}(?:id\W{1,4})?(${HASH.source})`, "i");

type Revision = Pick<Mention, "raw" | "version" | "commit">;

/** A commit, branch or tag, typed or linked, as the answer to a question for a version. */
export function revisionsIn(text: string): Revision[] {
  const described = DESCRIBED.exec(text);
  if (described) return [{ raw: described[0], version: numbersIn(described[0])[0]?.version, commit: described[1] }];
  const hash = HASH.exec(text)?.[0];
  const [tag, branch, trunk] = [TAG_LINK.exec(text), RELEASE_BRANCH.exec(text), TRUNK.exec(text)?.[0]];
  return [
    ...(tag ? [{ raw: tag[1] ?? "", version: tag[2] }] : []),
    ...(branch ? [{ raw: branch[0], version: branch[1] }] : []),
    ...(hash ? [{ raw: hash, commit: hash }] : []),
    ...(trunk && !hash ? [{ raw: trunk }] : []),
  ];
}

/** A commit or release branch in a sentence. */
export function revisionNamedIn(text: string): { revision: Revision; before: string } | undefined {
  const [branch, commit] = [RELEASE_BRANCH.exec(text), COMMIT.exec(text)];
  if (branch) return { revision: { raw: branch[0], version: branch[1] }, before: text.slice(0, branch.index) };
  if (!commit?.[1]) return undefined;
  return { revision: { raw: commit[1], commit: commit[1] }, before: text.slice(0, commit.index) };
}
