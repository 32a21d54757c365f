import type { Symptom } from "../knowledge/pack.js";
import type { Post } from "../report/types.js";
import type { Search } from "./search.js";
import type { Evidence, Version } from "./types.js";

/** All that a condition is judged on. */
export interface MatchContext {
  search: Search;
  /** Only posts from this turn on count. */
  since: number;
  /** Failures that Ansible was told to ignore count too. */
  withIgnored: boolean;
  /** What a key of `version`, `affected` or `fixed` stands for in this report. */
  lineOf(key: string): ReportedLine;
  managed: boolean | undefined;
  symptoms: Map<string, Symptom>;
}

/** `other`: the report is about a rival line, whose numbers are unrelated. `unknown`: it could be about either. */
export type ReportedLine = { component: string; version: Version | undefined } | "other" | "unknown";

export interface ConditionResult {
  /** Undefined without the data to decide. */
  truth: boolean | undefined;
  hits: Hit[];
}

export interface Hit {
  from: Evidence["from"];
  post: Post;
  /** How much text had to match, which ranks findings that are otherwise equal. */
  weight: number;
  /** It shows only the symptom, which many causes share. */
  isSymptom?: boolean;
  /** Quoting redacts, which is too slow to do for hits that lead to no finding. */
  quote(): Pick<Evidence, "text" | "line" | "count" | "inProse">;
}

export function resultOf(hit: Hit | undefined): ConditionResult {
  return { truth: hit !== undefined, hits: hit ? [hit] : [] };
}
