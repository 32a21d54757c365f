import type { Hit, MatchContext } from "../context.js";
import { excerptOf, type Finder } from "../excerpt.js";
import type { Passage } from "../search.js";

export function passagesWith(anchor: string, { search, since, withIgnored }: MatchContext): Passage[] {
  return search.passages(anchor).filter(({ post, record }) => post.turn >= since && (withIgnored || !record.ignored));
}

/** The first passage in which something is found. Its repeats are counted in its own post. */
export function firstHit(passages: Passage[], find: Finder, weight: number): Hit | undefined {
  for (const passage of passages) {
    const span = find(passage);
    if (!span) continue;
    const { post } = passage;
    const quote = () => ({ ...excerptOf(passage, span, find), count: countOf(passage, passages) });
    return { from: post.origin === "screenshot" ? "screenshot" : "log", post, weight, quote };
  }
  return undefined;
}

function countOf(passage: Passage, passages: Passage[]): number {
  const gist = gistOf(passage);
  const repeats = passages.filter((other) => other.post === passage.post && gistOf(other) === gist);
  return repeats.reduce((sum, { record }) => sum + record.count, 0);
}

/** Repeats differ in addresses, ports and generated names, all of which have digits. */
function gistOf({ record }: Passage): string {
  return record.message.slice(0, 1000).replace(/(?<![a-z\d])[a-z]*\d[a-z\d]*/gi, "0");
}
