import { redact } from "../../common/redact.js";
import { phrasesOf } from "../../report/stems.js";
import { type ConditionResult, type MatchContext, resultOf } from "../context.js";
import { shortened } from "../excerpt.js";
import { memoised } from "../memoised.js";

const alternativesOf = memoised((item: string) => phrasesOf(item).map((stems) => ` ${stems.join(" ")} `));

export function matchWords(items: string[], { search, since }: MatchContext): ConditionResult {
  const wanted = items.map(alternativesOf);
  const said = search.statements.find(
    ({ post, stems }) => post.turn >= since && wanted.every((phrases) => phrases.some((each) => stems.includes(each))),
  );
  return resultOf(
    said && {
      from: "words",
      post: said.post,
      weight: wanted.reduce(
        (sum, phrases) => sum + (phrases.find((each) => said.stems.includes(each))?.length ?? 0),
        0,
      ),
      quote: () => ({ text: shortened(redact(said.sentence.text)), line: said.sentence.line, count: 1 }),
    },
  );
}
