import { AhoCorasick } from "@monyone/aho-corasick/fast";
import { type Condition, childrenOf, leavesOf } from "../knowledge/condition.js";
import type { Entry } from "../knowledge/entry.js";
import type { KnowledgeLayer } from "../knowledge/knowledge.js";
import { conditionsOf } from "../knowledge/pack.js";
import { requiredLiterals, shortest } from "../knowledge/regex.js";
import { listOf } from "../knowledge/values.js";
import { piecesOf } from "../report/fold.js";
import { longestOf, phrasesOf } from "../report/stems.js";
import { memoised } from "./memoised.js";

/** Longer anchors select no better, and make the automaton slower to build. */
const LONGEST_ANCHOR = 20;
const SHORTEST_ANCHOR = 3;

/** The anchor of a pattern without enough literal text: every log record counts as holding it. */
export const EVERYWHERE = "";

/** Finds, in one pass over a report, the few entries that can match it. */
export interface Prefilter {
  anchorsIn(folded: string): Set<string>;
  /** By key: an anchor, a `wordKey`, a `fieldKey` or a `symptomKey`. */
  entries: Map<string, Entry[]>;
  /** By the same keys, the `symptomKey` of each symptom that may show. */
  symptoms: Map<string, string[]>;
}

// Folded text has no spaces, so these can't collide with an anchor.
export const wordKey = (stem: string) => `word ${stem}`;
const symptomKey = (id: string) => `symptom ${id}`;
export const fieldKey = (path: string) => `field ${path.slice(path.lastIndexOf(".") + 1).replace(/\[.*/, "")}`;

/** Folded text that every match of a `log` pattern holds. */
export const anchorOf = memoised((pattern: string) => {
  const longest = longestOf(piecesOf(pattern));
  // Messages differ more at their ends than at their beginnings.
  return longest.length < SHORTEST_ANCHOR ? EVERYWHERE : longest.slice(-LONGEST_ANCHOR);
});

/** Folded texts of which every match of a `regex` pattern holds one. */
export const anchorsOfRegex = memoised((pattern: string) => {
  const literals = requiredLiterals(pattern);
  return shortest(literals) < SHORTEST_ANCHOR ? [EVERYWHERE] : literals.map((text) => text.slice(-LONGEST_ANCHOR));
});

const prefilters = new WeakMap<KnowledgeLayer, Prefilter>();

export function prefilterOf(layer: KnowledgeLayer): Prefilter {
  const prefilter = prefilters.get(layer) ?? build(layer);
  prefilters.set(layer, prefilter);
  return prefilter;
}

function build(layer: KnowledgeLayer): Prefilter {
  const entries = byKey(layer.entries.map((entry) => [entry, [...entry.likely, ...entry.possible]]));
  const symptoms = byKey(
    layer.packs.flatMap((pack) => Object.entries(pack.symptoms)).map(([id, { when }]) => [symptomKey(id), when]),
  );
  const conditions = [
    ...layer.entries.flatMap(({ likely, possible, unless }) => [...likely, ...possible, ...unless]),
    ...layer.packs.flatMap(conditionsOf),
  ];
  const anchors = [...new Set(leavesOf(conditions).flatMap(anchorsOf))].filter((anchor) => anchor !== EVERYWHERE);
  const automaton = anchors.length > 0 ? new AhoCorasick(anchors) : undefined;
  return {
    entries,
    symptoms,
    anchorsIn: (folded) => new Set(automaton?.matchInText(folded).map(({ keyword }) => keyword)),
  };
}

function byKey<Item>(items: [Item, Condition[]][]): Map<string, Item[]> {
  const index = new Map<string, Item[]>();
  for (const [item, conditions] of items) {
    for (const key of new Set(conditions.flatMap(keysOf))) {
      const listed = index.get(key);
      if (listed) listed.push(item);
      else index.set(key, [item]);
    }
  }
  return index;
}

function anchorsOf({ log, regex, sequence }: Condition): string[] {
  if (regex) return anchorsOfRegex(regex);
  return [log, sequence?.from, sequence?.to, sequence?.without].flatMap((text) => (text ? [anchorOf(text)] : []));
}

/** A finding needs evidence, so one of these is in every report that the condition finds something in. */
function keysOf(condition: Condition): string[] {
  const { field, not, symptom, all } = condition;
  const words = condition.words ?? condition.about;
  if (not) return [];
  if (symptom) return listOf(symptom).map(symptomKey);
  // A symptom is in many reports, so whatever else has to be there selects better.
  if (all?.some((each) => each.log || each.regex || each.words || each.about || each.field)) {
    return all.filter((each) => !each.symptom).flatMap(keysOf);
  }
  if (field) return Object.keys(field).map((path) => fieldKey(path.toLowerCase().replaceAll(" ", "")));
  if (words) {
    const items = listOf(words).map((item) => phrasesOf(item).map(longestOf));
    return items.reduce((best, item) => (shortest(item) > shortest(best) ? item : best)).map(wordKey);
  }
  return [...anchorsOf(condition), ...childrenOf(condition).flatMap(keysOf)];
}
