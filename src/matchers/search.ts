import type { Entry } from "../knowledge/entry.js";
import type { Knowledge } from "../knowledge/knowledge.js";
import { fold } from "../report/fold.js";
import { isDescription } from "../report/sentences.js";
import { stemsOf } from "../report/stems.js";
import type { LogRecord, Post, Report, Sentence } from "../report/types.js";
import type { Searchable } from "./locate.js";
import { EVERYWHERE, fieldKey, prefilterOf, wordKey } from "./prefilter.js";

const OPENING_SENTENCES = 8;
const NONE: readonly Statement[] = [];

/** A log record, ready to be searched. */
export interface Passage extends Searchable {
  post: Post;
  record: LogRecord;
}

export interface Statement {
  post: Post;
  sentence: Sentence;
  /** Its place among the report's statements. */
  position: number;
  /** Its stems, each between spaces. */
  stems: string;
}

/** One report, indexed by what the knowledge looks for. */
export interface Search {
  posts: Post[];
  /** Those that hold an anchor, in the order of the posts. */
  passages(anchor: string): Passage[];
  statements: Statement[];
  /** Those that have this stem, in order. */
  statementsWith(stem: string): readonly Statement[];
  /** The title and the first sentence, which say what a report is about. */
  headline: Statement[];
  /** The headline and the next few sentences. */
  opening: Statement[];
  /** The entries that have a chance. */
  candidates: Entry[];
}

export function searchOf({ posts }: Report, knowledge: Knowledge): Search {
  const prefilters = knowledge.layers.map(prefilterOf);
  const all = posts.flatMap((post) =>
    post.records.map((record) => ({ post, record, text: record.text, folded: fold(record.text) })),
  );
  const byAnchor = new Map([[EVERYWHERE, all]]);
  for (const passage of all) {
    for (const anchor of prefilters.flatMap((prefilter) => [...prefilter.anchorsIn(passage.folded)])) {
      const passages = byAnchor.get(anchor);
      if (!passages) byAnchor.set(anchor, [passage]);
      else if (passages.at(-1) !== passage) passages.push(passage);
    }
  }

  const keys = new Set(byAnchor.keys());
  const { statements, byStem } = statementsIn(posts);
  for (const stem of byStem.keys()) keys.add(wordKey(stem));
  for (const { fields } of posts.flatMap((post) => post.documents)) {
    for (const { path } of fields) keys.add(fieldKey(path));
  }

  for (const key of [...keys]) {
    for (const symptom of prefilters.flatMap(({ symptoms }) => symptoms.get(key) ?? [])) keys.add(symptom);
  }

  const found = prefilters.flatMap(({ entries }) => [...keys].flatMap((key) => entries.get(key) ?? []));
  return {
    posts,
    passages: (anchor) => byAnchor.get(anchor) ?? [],
    statements,
    statementsWith: (stem) => byStem.get(stem) ?? NONE,
    ...openingOf(statements),
    candidates: [...new Set(found)].filter((entry) => !knowledge.replaced.has(entry)),
  };
}

function statementsIn(posts: Post[]): { statements: Statement[]; byStem: Map<string, Statement[]> } {
  const statements: Statement[] = [];
  const byStem = new Map<string, Statement[]>();
  for (const post of posts) {
    for (const sentence of post.sentences) {
      const stems = stemsOf(sentence.text);
      const statement = { post, sentence, position: statements.length, stems: ` ${stems.join(" ")} ` };
      statements.push(statement);
      for (const stem of new Set(stems)) {
        const listed = byStem.get(stem);
        if (listed) listed.push(statement);
        else byStem.set(stem, [statement]);
      }
    }
  }
  return { statements, byStem };
}

function openingOf(statements: Statement[]): Pick<Search, "headline" | "opening"> {
  const title = statements.filter(({ post }) => post.origin === "title");
  const body = statements.filter(({ post, sentence }) => post.origin === "body" && isDescription(sentence));
  return { headline: [...title, ...body.slice(0, 1)], opening: [...title, ...body.slice(0, OPENING_SENTENCES)] };
}
