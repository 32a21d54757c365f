import type { Entry } from "../knowledge/entry.js";
import type { Pack } from "../knowledge/pack.js";
import type { Site } from "./site.js";

/** The site's data for the browser: without what no answer uses, and with the entries by key, which compresses better. */
export function siteToJson(site: Site): string {
  const entries = site.entries.map((entry) => ({ ...entry, examples: [], sources: entry.sources.slice(0, 1) }));
  const keys = new Set(entries.flatMap(Object.keys) as (keyof Entry)[]);
  const columns = [...keys].map((key) => [key, entries.map((entry) => entry[key])]);
  // With every pack's entries, the commits between releases would be a tenth of the download.
  const hasAll = site.packs.every(({ id }) => site.reachable.includes(id));
  const packs = site.packs.map((pack) => {
    if (!site.reachable.includes(pack.id)) return withoutTables(pack);
    return hasAll ? withoutCommits(pack) : pack;
  });
  return JSON.stringify({ ...site, packs, entries: columns });
}

export function siteFromJson(json: string): Site {
  const site: Omit<Site, "entries"> & { entries: [string, unknown[]][] } = JSON.parse(json);
  const [, first = []] = site.entries[0] ?? [];
  const entries = first.map((_, index) => {
    // JSON has turned a missing value into null, which only `pack` can really be.
    const pairs = site.entries.map(([key, values]) => [key, values[index] ?? (key === "pack" ? null : undefined)]);
    return Object.fromEntries(pairs) as Entry;
  });
  return { ...site, entries };
}

/** A pack that can't apply still lends its templates, its words and its release numbers. */
function withoutTables(pack: Pack): Pack {
  return { ...withoutCommits(pack), compatibility: undefined };
}

function withoutCommits(pack: Pack): Pack {
  return { ...pack, releases: pack.releases && { ...pack.releases, between: [] } };
}
