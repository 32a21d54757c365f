import { redact } from "../../common/redact.js";
import { phrasesOf, stemsOf } from "../../report/stems.js";
import { type ConditionResult, type MatchContext, resultOf } from "../context.js";
import { shortened } from "../excerpt.js";
import { memoised } from "../memoised.js";

const LONGEST_WHOLE = 160;

const alternativesOf = memoised((item: string) => phrasesOf(item).map((stems) => ` ${stems.join(" ")} `));

export function matchWords(items: string[], { search, since }: MatchContext): ConditionResult {
  const wanted = items.map(alternativesOf);
  const said = search.statements.find(
    ({ post, stems }) => post.turn >= since && wanted.every((phrases) => phrases.some((each) => stems.includes(each))),
  );
  if (!said) return resultOf(undefined);
  const found = wanted.map((phrases) => phrases.find((each) => said.stems.includes(each)) ?? "");
  return resultOf({
    from: "words",
    post: said.post,
    weight: found.join("").length,
    quote: () => ({ text: partWith(redact(said.sentence.text), found), line: said.sentence.line, count: 1 }),
  });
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
