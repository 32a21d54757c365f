import type { ArchivedComment } from "../../history/archive.js";
import { isAutomation } from "./accounts.js";
import { readMarker } from "./marker.js";
import { parseCommands } from "./parse-commands.js";

/** What one comment says about the fix. */
export interface Claim {
  comment: ArchivedComment;
  /** `repo` is absent for the issue's own. */
  pull: { repo: string | undefined; number: number } | undefined;
  /** Each with the word before it, which may name another project: "fixed in containerd 1.7.2". */
  releases: { version: string; after: string }[];
}

const LONGEST_READ = 8000;
const NOT_SPOKEN = /```[\s\S]*?(?:```|$)|<!--[\s\S]*?(?:-->|$)|^[ \t]{0,3}(?:>|\/[a-z-]+(?!\S)).*/gm;
const SENTENCE_END = /(?<=[.!?])\s+|\n\s*\n/;

const FIXED =
  /\b(?:fixed|resolved|solved|addressed|corrected|patched|closed (?:by|via)|fix(?:es)? (?:is|was|went|will be|has been|are|in)|(?:has|have|contains?|includes?|ships?) (?:the|a) fix|(?:fixes|resolves|solves|should fix) (?:this|it|that))\b/i;
/** These are said of any change, so they name the fix only as a thread ends. */
const DELIVERED = /\b(?:released|shipped|landed|merged|back-?ported|cherry-picked)\b/i;
const LAST_WORDS = 3;
const DOUBT =
  /\?\s*$|n['’]t (?:\w+ ){0,2}(?:fix|resolv|solv|address|releas|merg)|\b(?:not|never) (?:\w+ ){0,2}(?:fix|resolv|solv|address|merg)|\b(?:still|whether|if (?:this|it|that)|thought|supposed(?:ly)?|maybe|might|hop(?:e|ing)|revert(?:ed)?|partial(?:ly)?|partly|needs? to be|(?:after|before|until) \S+ (?:is |was )?merged)\b/i;
/** From here on, a sentence speaks of where the fault came from. */
const BLAME =
  /\b(?:introduced|caused|broken?|regress(?:ed|ion)|affect(?:s|ed)|present|appeared|started|you(?:'re| are) (?:on|running)|duplicate)\b[^,;]*?(?=[,;]| and | fixed| resolved|$)/gi;
const PULL =
  /\/([\w.-]+\/[\w.-]+)\/pull\/(\d{1,9})|(?<![\w/&])([\w.-]+\/[\w.-]+)?#(\d{1,9})\b|\b(?:PR|pull request) (\d{1,9})\b/i;
const RELEASE = /(?:([\w-]+)[\s:,([*`]{1,4}|\/tag\/|^)v?(\d{1,4}\.\d{1,3}(?:\.\d{1,3})?)(?!\.?[\dx])/g;

/** What people wrote themselves: no bots, commands, quotations or logs. */
export function spokenIn(comments: ArchivedComment[]): { comment: ArchivedComment; words: string }[] {
  return comments
    .filter(({ author, body }) => !(author && isAutomation(author)) && !readMarker(body))
    .map((comment) => {
      const { rest } = parseCommands(comment.body.slice(0, LONGEST_READ));
      return { comment, words: rest.replace(NOT_SPOKEN, "").trim() };
    })
    .filter(({ words }) => words !== "");
}

/** The comments that name a fix, the most credible first: the project's own people before others, then the latest. */
export function claimsIn(comments: ArchivedComment[]): Claim[] {
  return spokenIn(comments)
    .flatMap(({ comment, words }, index, all) => {
      const isEnding = index >= all.length - LAST_WORDS;
      const sentences = words
        .split(SENTENCE_END)
        .filter(
          (sentence) => (FIXED.test(sentence) || (isEnding && DELIVERED.test(sentence))) && !DOUBT.test(sentence),
        );
      const said = sentences.map((sentence) => sentence.replace(BLAME, "")).join("\n");
      const claim = { comment, pull: pullIn(said), releases: releasesIn(said) };
      return claim.pull || claim.releases.length > 0 ? [claim] : [];
    })
    .reverse()
    .sort((a, b) => Number(b.comment.byInsider === true) - Number(a.comment.byInsider === true));
}

/** `issueUrl` gives the host, and the repository unless the claim names one. */
export function pullUrl({ repo, number }: NonNullable<Claim["pull"]>, issueUrl: string): string {
  return new URL(`${repo ? `/${repo}` : ".."}/pull/${number}`, issueUrl).href;
}

function pullIn(text: string): Claim["pull"] {
  const [found, linkedRepo, linked, namedRepo, named, spelled] = PULL.exec(text) ?? [];
  return found ? { repo: linkedRepo ?? namedRepo, number: Number(linked ?? named ?? spelled) } : undefined;
}

function releasesIn(text: string): Claim["releases"] {
  return [...text.matchAll(RELEASE)].map(([, after = "", version = ""]) => ({
    version: version.split(".").length === 2 ? `${version}.0` : version,
    after: /^\d+$/.test(after) ? "" : after.toLowerCase(),
  }));
}
