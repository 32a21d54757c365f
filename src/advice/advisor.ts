import type { ZodType } from "zod";
import type { Diagnosis } from "../matchers/types.js";
import type { IssueText } from "../report/types.js";
import type { Settings } from "../settings/schema.js";
import type { FiledIssue, Repository } from "./repository.js";
import type { Section } from "./section.js";

/** One source of advice: it gathers items, and says how they appear in a comment. */
export interface Advisor<Item> {
  /** Without this, it is always on. */
  isOn?(settings: Settings): boolean;
  /** Its part is never worth a comment, so it is gathered only once another advisor's is. */
  onlyAccompanies?: boolean;
  /** `previous` is what the marker remembers. */
  gather(input: AdvisorInput, repository: Repository, previous: Item[]): Promise<Item[] | "unavailable">;
  /** Adds to the items what is worth reading only once some advisor warrants a comment. */
  complete?(items: Item[], input: AdvisorInput, repository: Repository, previous: Item[]): Promise<Item[]>;
  /** Called only when there are items. */
  present(items: Item[], diagnosis: Diagnosis): Presentation;
  /** With a schema, the comment's marker remembers the items, and they stay while the source is unavailable. */
  schema?: ZodType<Item>;
}

export interface AdvisorInput {
  /** The reporter's words and files. */
  text: IssueText;
  issue: FiledIssue | undefined;
  diagnosis: Diagnosis;
}

export interface Presentation {
  section: Section;
  /** False for what is worth adding to a comment, but not worth one of its own. */
  warrantsComment: boolean;
  /** What it rests on, for the closing line: "Automated, from …". */
  basis?: string | undefined;
  label?: AdviceLabel | undefined;
}

/** Keys of the `labels` setting. */
export const ADVICE_LABELS = ["known-cause", "possible-regression"] as const;
export type AdviceLabel = (typeof ADVICE_LABELS)[number];
