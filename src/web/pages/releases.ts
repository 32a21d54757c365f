import type { Entry } from "../../knowledge/entry.js";
import { basesOf } from "../../knowledge/pack.js";
import { areRivals } from "../../matchers/packs.js";
import type { BugReleases } from "../known-bugs.js";
import { labelOf, type Site } from "../site.js";

export interface Line {
  /** Its key under an entry's `fixed`. */
  key: string;
  label: string;
  /** The packs whose bugs are this line's: null stands for a repository's own entries. */
  packs: (string | null)[];
}

/** The release lines that a reader of this site can run, the project's own first. */
export function linesOf(site: Site): Line[] {
  const packs = site.packs.filter(({ id }) => site.reachable.includes(id));
  const keys = new Set(site.entries.flatMap(({ fixed, affected }) => Object.keys({ ...fixed, ...affected })));
  const lines = [...keys].flatMap((key): Line | [] => {
    const owner = site.packs.find(({ project }) => (project?.line ?? project?.component) === key);
    if (owner && !packs.includes(owner)) return [];
    const component = owner?.project?.component ?? key;
    const family = owner
      ? [owner, ...basesOf(owner, packs)].filter(({ project }) => project?.component === component)
      : [];
    const hasRival = owner && packs.some((pack) => areRivals(pack, owner));
    const label = labelOf(component, site.packs);
    return { key, label: hasRival ? `${label} (${key})` : label, packs: family.map(({ id }) => id) };
  });
  const rank = ({ key, label, packs }: Line) =>
    label.toLowerCase() === site.name?.toLowerCase() || site.ownLines.includes(key) ? 0 : packs.length > 0 ? 1 : 2;
  return lines.sort((a, b) => rank(a) - rank(b) || a.label.localeCompare(b.label, "en"));
}

/** By release line, where the entry is a fault of that line: it has a fix there, or is a bug that has none anywhere. */
export function releasesOf({ kind, pack, fixed, affected }: Entry, lines: Line[]): Record<string, BugReleases> {
  const isUnfixed = kind === "bug" && Object.keys(fixed).length === 0;
  const isBound = Object.keys(affected).length > 0;
  return Object.fromEntries(
    lines
      .filter(({ key, packs }) => fixed[key] || (isUnfixed && (isBound ? affected[key] : packs.includes(pack))))
      .map(({ key }) => [key, { affected: affected[key], fixed: fixed[key] }]),
  );
}
