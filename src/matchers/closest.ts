import MiniSearch from "minisearch";
import { leavesOf } from "../knowledge/condition.js";
import type { Entry } from "../knowledge/entry.js";
import type { Knowledge } from "../knowledge/knowledge.js";
import { listOf } from "../knowledge/values.js";
import { isDescription } from "../report/sentences.js";
import { stemsOf } from "../report/stems.js";
import type { Report } from "../report/types.js";

const MAX_CLOSEST = 3;
const MAX_TERMS = 150;
/** A title says what a report is about; a pasted manifest mentions everything. */
const WEIGHTS = { title: 3, prose: 1, error: 1, checklist: 1.3 };
/** Of the best score. */
const RUNNER_UP = 0.7;
/** Per square root of the query's weight, so that a long report doesn't pass by length alone. */
const LEAST_SCORE = 16;
/** Rare in entries, which would make them count for much. */
const SMALL_TALK = new Set(stemsOf("I we my our it all now well good fine just also very please thanks work"));

const indexes = new WeakMap<Knowledge, MiniSearch>();

/** The entries whose words are most like the report's. Often wrong, so they are shown only to someone who asked. */
export function closestEntries(report: Report, knowledge: Knowledge, applies: (entry: Entry) => boolean): Entry[] {
  const query = queryOf(report);
  const scale = Math.sqrt([...query.values()].reduce((sum, weight) => sum + weight, 0));
  const ranked = indexOf(knowledge)
    .search([...query.keys()].join(" "), {
      tokenize: (text) => text.split(" "),
      boostTerm: (term) => query.get(term) ?? 1,
    })
    .flatMap(({ id, score, queryTerms }) => {
      const entry = knowledge.entries[id];
      // MiniSearch multiplies BM25 by the number of terms that matched.
      const bm25 = score / queryTerms.length;
      return entry && applies(entry) ? { entry, score: (bm25 * (entry.fallback ? WEIGHTS.checklist : 1)) / scale } : [];
    })
    .sort((a, b) => b.score - a.score);
  const least = Math.max(LEAST_SCORE, RUNNER_UP * (ranked[0]?.score ?? 0));
  return ranked.slice(0, MAX_CLOSEST).flatMap(({ entry, score }) => (score >= least ? entry : []));
}

function queryOf({ posts }: Report): Map<string, number> {
  // A paste has no title, and its first sentence does that job.
  const hasTitle = posts.some(({ origin, sentences }) => origin === "title" && sentences.length > 0);
  const opening = hasTitle ? undefined : posts[0]?.sentences.find(isDescription);
  const texts = posts.flatMap(({ origin, sentences, records }) => [
    ...sentences.map((sentence) => ({
      text: sentence.text,
      weight: origin === "title" || sentence === opening ? WEIGHTS.title : WEIGHTS.prose,
    })),
    ...records
      .filter(({ level }) => level === "error")
      .slice(0, 3)
      .map(({ message }) => ({ text: message.slice(0, 300), weight: WEIGHTS.error })),
  ]);
  const query = new Map<string, number>();
  for (const { text, weight } of texts.sort((a, b) => b.weight - a.weight)) {
    for (const stem of stemsOf(text).filter((each) => !SMALL_TALK.has(each))) {
      if (query.size < MAX_TERMS && !query.has(stem)) query.set(stem, weight);
    }
  }
  return query;
}

/** Without the examples, half of which are look-alikes. */
function indexOf(knowledge: Knowledge): MiniSearch {
  const known = indexes.get(knowledge);
  if (known) return known;
  const index = new MiniSearch({
    fields: ["title", "text"],
    tokenize: stemsOf,
    searchOptions: { boost: { title: 2 } },
  });
  index.addAll(
    knowledge.entries.map(({ title, cause, topic, likely, possible }, id) => {
      const signs = leavesOf([...likely, ...possible]).flatMap(({ log, words, about }) =>
        listOf(log ?? words ?? about ?? []),
      );
      return { id, title, text: [cause, topic, ...signs].join(" ") };
    }),
  );
  indexes.set(knowledge, index);
  return index;
}
