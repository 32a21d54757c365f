import { z } from "zod";
import type { Diagnosis } from "../matchers/types.js";
import type { IssueText } from "../report/types.js";
import type { Settings } from "../settings/schema.js";
import type { AdviceLabel, Presentation } from "./advisor.js";
import { ADVISORS, type AdvisorId, type Items } from "./advisors.js";

/** All that can be said about one report. */
export interface Advice {
  /** What was read: the reporter's words, with the text of their files. */
  text: IssueText;
  diagnosis: Diagnosis;
  items: Items;
  files: { read: boolean; unread: string[]; incomplete: boolean };
}

type Gathered = Pick<Advice, "items" | "diagnosis">;

/** The advisors that have something to say, in the order of the comment. */
export function presentationsOf({ items, diagnosis }: Gathered): (Presentation & { id: AdvisorId })[] {
  return ADVISORS.flatMap(([id, advisor]) =>
    items[id].length > 0 ? [{ id, ...advisor.present(items[id], diagnosis) }] : [],
  );
}

/** The advisors whose part is worth a comment. With none, the bot stays silent. */
export function reasonsToComment(advice: Gathered): AdvisorId[] {
  return presentationsOf(advice).flatMap(({ id, warrantsComment }) => (warrantsComment ? id : []));
}

export function labelOf(advice: Advice): AdviceLabel | undefined {
  return presentationsOf(advice).find(({ label }) => label)?.label;
}

/** By name: those of the likely entries, and a later advisor's beside the first. */
export function furtherLabelsOf(advice: Advice, { labels }: Settings): string[] {
  const first = labelOf(advice);
  const others = presentationsOf(advice).flatMap(({ label }) => (label && label !== first && labels[label]) || []);
  const likely = advice.items.causes.filter(({ confidence }) => confidence === "likely");
  return [...new Set([...others, ...likely.flatMap(({ entry }) => entry.labels)])];
}

export function withItems(advice: Advice, items: Partial<Items>): Advice {
  return { ...advice, items: { ...advice.items, ...items } };
}

/** Picks the items that a marker remembers. */
export const rememberedSchema = z.object(
  Object.fromEntries(ADVISORS.flatMap(([id, { schema }]) => (schema ? [[id, rememberedList(id, schema)]] : []))),
);

/** Every marker has `related`. The others are left out when empty, so a new advisor changes no marker that it isn't in. */
function rememberedList(id: AdvisorId, item: z.ZodType): z.ZodType<unknown[] | undefined> {
  const list = z.array(item);
  return id === "related" ? list.default([]) : list.transform((all) => (all.length > 0 ? all : undefined)).optional();
}

export function rememberedOf(itemsOrMarker: object): Partial<Items> {
  return rememberedSchema.parse(itemsOrMarker);
}
