import type { Entry } from "../knowledge/entry.js";
import { phrasesOf, stemsOf } from "../report/stems.js";
import { isPrintedSign } from "./conditions/index.js";
import type { MatchContext } from "./context.js";
import type { Grade } from "./grade.js";

/** Phrases around an entry's topic, which stands as `topic`. `some` stands for up to four other words. */
function phrases(list: string): RegExp {
  const patterns = list
    .split(/\s*\|\s*/)
    .map((phrase) => stemsOf(phrase).join(" ").replaceAll("some ", "(?:\\S+ ){0,4}"));
  return new RegExp(` (?:${patterns.join("|")}) `);
}

const ABSENT =
  phrases(`no topic | not any topic | not use topic | not use any topic | without any topic | none of some topic
  | not caused by some topic | not due topic | not related topic | not because of some topic | ruled out some topic
  | topic some ruled out | topic not problem | topic not issue | topic not cause | topic not reason`);
const CHECKED = phrases(`I checked some topic | we checked some topic | double checked some topic | verified some topic
  | confirmed some topic | made sure some topic | topic fine | topic ok | topic look fine | topic look good | topic look correct
  | already some topic | topic already | I tried some topic | we tried some topic | also tried some topic
  | topic some some some I checked | topic some some some we checked | topic some verified`);
const KNOWN = phrases(`I know some topic | we know some topic | I understand some topic | we understand some topic
  | I aware some topic | we aware some topic | root cause some topic | turns out some topic | traced some topic
  | topic some as expected | topic some by design | topic some as documented`);

/** Why the reporter needn't hear of this cause: they have ruled it out, seen to it, or found it themselves. */
export function dismissalOf(entry: Entry, { confidence, hits }: Grade, { search }: MatchContext): string | undefined {
  if (!entry.topic) return undefined;
  const topics = phrasesOf(entry.topic).map((stems) => ` ${stems.join(" ")} `);
  const said = search.statements.flatMap(({ stems, sentence }) =>
    sentence.text.endsWith("?")
      ? []
      : topics.filter((topic) => stems.includes(topic)).map((topic) => stems.replaceAll(topic, " topic ")),
  );
  const says = (pattern: RegExp) => said.some((stems) => pattern.test(stems));

  // What a program printed outweighs what the reporter believes.
  const isGuess = confidence === "possible" && !hits.some(isPrintedSign);
  if (isGuess && says(ABSENT)) return "the reporter has ruled it out";
  // Somebody who has found a bug, or tried its setting, still wants to hear of its fix.
  if (entry.kind === "bug") return undefined;
  if (isGuess && says(CHECKED)) return "the reporter has already seen to it";
  return (isGuess || entry.kind === "by-design") && says(KNOWN) ? "the reporter knows of it" : undefined;
}
