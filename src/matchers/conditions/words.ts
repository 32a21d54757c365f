import { redact } from "../../common/redact.js";
import { longestOf, phrasesOf, stemsOf } from "../../report/stems.js";
import { type ConditionResult, type Hit, type MatchContext, resultOf } from "../context.js";
import { shortened } from "../excerpt.js";
import { memoised } from "../memoised.js";
import type { Statement } from "../search.js";

const LONGEST_WHOLE = 160;

const alternativesOf = memoised((item: string) =>
  phrasesOf(item).map((stems) => ({ phrase: ` ${stems.join(" ")} `, key: longestOf(stems) })),
);

export function matchWords(items: string[], { search, since }: MatchContext): ConditionResult {
  const mayBeSaid = (item: string) => alternativesOf(item).some(({ key }) => search.statementsWith(key).length > 0);
  if (!items.every(mayBeSaid)) return resultOf(undefined);
  const said = items
    .map((item) => alternativesOf(item).flatMap(({ key }) => search.statementsWith(key)))
    .reduce((fewest, others) => (others.length < fewest.length ? others : fewest))
    .sort((a, b) => a.position - b.position)
    .find((each) => each.post.turn >= since && items.every((item) => phraseIn(each, item)));
  return resultOf(said && hitIn(said, items));
}

/** A report is a complaint already, so naming its subject is enough, however the failure is worded. */
export function matchAbout(items: string[], { search, since }: MatchContext): ConditionResult {
  const [subject = ""] = items;
  const naming = search.headline.filter((each) => each.post.turn >= since && phraseIn(each, subject));
  if (naming.length === 0 || !items.every((item) => search.opening.some((each) => phraseIn(each, item)))) {
    return resultOf(undefined);
  }
  const hits = naming.map((each) => hitIn(each, items));
  return resultOf(hits.reduce((best, hit) => (hit.weight > best.weight ? hit : best)));
}

function phraseIn({ stems }: Statement, item: string): string | undefined {
  return alternativesOf(item).find(({ phrase }) => stems.includes(phrase))?.phrase;
}

function hitIn(said: Statement, items: string[]): Hit {
  const found = items.flatMap((item) => phraseIn(said, item) ?? []);
  return {
    from: "words",
    post: said.post,
    weight: found.join("").length,
    quote: () => ({ text: partWith(redact(said.sentence.text), found), line: said.sentence.line, count: 1 }),
  };
}

/** A short sentence whole, and of a long one the stretch that has the phrases. */
function partWith(sentence: string, phrases: string[]): string {
  if (sentence.length <= LONGEST_WHOLE) return shortened(sentence);
  const words = Array.from(sentence.matchAll(/\S+/g), ({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
  }));
  const has = (phrase: string, start: number, end: number) =>
    ` ${stemsOf(sentence.slice(start, end)).join(" ")} `.includes(phrase);
  const hasAll = (start: number, end: number) => phrases.every((phrase) => has(phrase, start, end));
  const end = words.find((word) => hasAll(0, word.end))?.end ?? sentence.length;
  const start = words.findLast((word) => word.start < end && hasAll(word.start, end))?.start ?? 0;
  return shortened(sentence, start, end);
}
