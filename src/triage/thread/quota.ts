import { HOUR } from "../../common/time.js";
import type { Marker } from "./marker.js";
import type { Comment } from "./thread.js";

/** In any one hour. Answers to commands and updates after edits are counted apart. */
export const PER_ISSUE = 5;
export const PER_REPOSITORY = 20;

/** A write that somebody other than a maintainer can cause at will. */
export interface QuotaUse {
  kind: "answer" | "update" | "notice";
  /** The same for every attempt at the same write. */
  key: string;
  at: number;
}

const REPOSITORY_LIMITS = { answer: PER_REPOSITORY, update: PER_REPOSITORY, notice: 1 };

export function commandUse(kind: "answer" | "notice", command: number, at: number): QuotaUse {
  return { kind, key: `${kind} ${command}`, at };
}

export function updateUse(comment: number, { number, at }: { number: number; at: number }): QuotaUse {
  return { kind: "update", key: `update ${comment} ${number}`, at };
}

/** What one of the bot's comments has used up of its repository's allowance. */
export function usesOf({ id }: Comment, marker: Marker): QuotaUse[] {
  if (marker.kind === "diagnosis") return marker.updates.map((update) => updateUse(id, update));
  if (marker.kind === "reply" && marker.at !== undefined) return [commandUse("answer", marker.to, marker.at)];
  if (marker.kind === "limit" && marker.scope === "repository") return [commandUse("notice", marker.to, marker.at)];
  return [];
}

/** Whether one more at this time keeps every hour within the limit. Commands aren't always handled in order. */
export function fits(at: number, others: number[], limit: number): boolean {
  const starts = [at, ...others.filter((time) => time <= at && time > at - HOUR)];
  return starts.every((start) => others.filter((time) => time >= start && time < start + HOUR).length < limit);
}

export function fitsRepository(use: QuotaUse, used: QuotaUse[]): boolean {
  const others = used.filter(({ kind, key }) => kind === use.kind && key !== use.key).map(({ at }) => at);
  return fits(use.at, others, REPOSITORY_LIMITS[use.kind]);
}
