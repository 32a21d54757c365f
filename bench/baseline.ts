import { leavesOf } from "../dist/knowledge/condition.js";
import type { Knowledge } from "../dist/knowledge/knowledge.js";

export function bundledSignatures({ entries }: Knowledge): string[] {
  return leavesOf(entries.flatMap(({ likely, possible }) => [...likely, ...possible])).flatMap(({ log }) => log ?? []);
}

/** The plain way: every signature as a RegExp, tried in turn on the whole text. It reads no versions and undoes no wraps. */
export function baselineFor(signatures: string[]): (text: string) => number {
  const escaped = (piece: string) => piece.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  // A wildcard at either end changes no result, and at the start it would make the search quadratic.
  const patterns = signatures.map(
    (signature) => new RegExp(signature.split("<*>").filter(Boolean).map(escaped).join(".*"), "i"),
  );
  return (text) => patterns.filter((pattern) => pattern.test(text)).length;
}
