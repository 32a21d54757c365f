import { fold, piecesOf } from "../fold.js";
import type { Post } from "../types.js";
import type { VersionNumber } from "./numbers.js";
import { numbersIn } from "./numbers.js";
import type { ComponentTerms, Mention, Vocabulary } from "./types.js";

/** The component whose program prints a number in this setting. */
export function printedBy(number: VersionNumber, components: ComponentTerms[]): ComponentTerms | undefined {
  const [before, after] = [fold(number.before), fold(number.after)];
  // "Client Version: …GitVersion:" has the shape of the server's line.
  const label = [...number.before.toLowerCase().matchAll(/(\w+) version:/g)].at(-1)?.[1];
  return components.find(
    ({ printed, allows, decoys }) =>
      !decoys.includes(label ?? "") &&
      printed.some((template) => {
        const [head = "", tail = ""] = template.split("<version>");
        const pieces = piecesOf(head);
        return (
          before.endsWith(pieces.at(-1) ?? "") &&
          pieces.every((piece) => before.includes(piece)) &&
          after.startsWith(fold(tail))
        );
      }) &&
      allows(number.version),
  );
}

export function taggedBy({ before, version }: VersionNumber, components: ComponentTerms[]): ComponentTerms | undefined {
  return components.find(
    ({ images, allows }) => images.some((image) => before.endsWith(`${image}:`)) && allows(version),
  );
}

/** The version in the first row of a table that a pack knows by its header. */
export function listedVersions({ lines }: Post, { components }: Vocabulary): Mention[] {
  return components.flatMap(({ id, tables, allows }) =>
    tables.flatMap((header) => {
      const at = lines.findIndex(({ text }) => text.includes(header.slice(-4)) && fold(text).startsWith(fold(header)));
      const row = at < 0 ? "" : (lines[at + 1]?.text ?? "");
      const number = numbersIn(row).find(({ isExplicit, version }) => isExplicit && allows(version));
      return number ? [{ component: id, raw: number.raw, version: number.version, basis: "logged" as const }] : [];
    }),
  );
}
