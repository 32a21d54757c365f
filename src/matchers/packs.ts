import { type Knowledge, OWN_PACK } from "../knowledge/knowledge.js";
import { basesOf, type Pack } from "../knowledge/pack.js";
import { placeCommit } from "../knowledge/releases.js";
import { evaluate, holdsAny } from "./conditions/index.js";
import type { MatchContext } from "./context.js";

export function serves(pack: Pack, repo: string | undefined): boolean {
  return pack.id === OWN_PACK || pack.repositories.some((served) => served.toLowerCase() === repo?.toLowerCase());
}

/** The packs that apply to a report, the most specific first. `chosen` replaces the search for them. */
export function selectPacks(
  { packs }: Knowledge,
  repo: string | undefined,
  context: MatchContext,
  chosen?: string[],
): Pack[] {
  const named = packs.filter(
    (pack) => pack.id === OWN_PACK || (chosen ? chosen.includes(pack.id) : serves(pack, repo)),
  );
  const selected = chosen ? named : [...named, ...markedPacks(packs, named, repo, context)];
  const applying = packs.filter((pack) => selected.some((one) => one === pack || buildsOn(one, pack, packs)));
  const depth = (pack: Pack) => (pack.id === OWN_PACK ? Infinity : basesOf(pack, packs).length);
  return applying.sort((a, b) => depth(b) - depth(a));
}

function markedPacks(packs: Pack[], named: Pack[], repo: string | undefined, context: MatchContext): Pack[] {
  const settled = named.filter((pack) => pack.id !== OWN_PACK);
  // A repository of shared code hears about every provider that is built on it.
  const open = packs.filter(
    (pack) => !named.includes(pack) && (settled.length === 0 || settled.some((base) => buildsOn(pack, base, packs))),
  );
  const knower = repo === undefined ? onlyPackThatKnows(context) : undefined;
  const scored = open.map((pack) => ({ pack, marks: marksOf(pack, context, packs) + (pack.id === knower ? 0.5 : 0) }));
  return scored
    .filter(
      ({ pack, marks }) => marks > 0 && !scored.some((rival) => areRivals(rival.pack, pack) && rival.marks >= marks),
    )
    .map(({ pack }) => pack);
}

/** Two providers of one component, whose release numbers are unrelated. */
export function areRivals({ project: one }: Pack, { project: other }: Pack): boolean {
  return (
    one?.line !== undefined && other?.line !== undefined && one.component === other.component && one.line !== other.line
  );
}

function buildsOn(pack: Pack, base: Pack, packs: Pack[]): boolean {
  return basesOf(pack, packs).includes(base);
}

/** A logged commit of the project counts as much as two markers. */
function marksOf(pack: Pack, context: MatchContext, packs: Pack[]): number {
  const marks = pack.markers.filter((marker) => evaluate(marker, context).truth).length;
  const { releases, project } = pack;
  if (!releases || !project) return marks;
  const components = [pack, ...basesOf(pack, packs)].map((each) => each.components[project.component]);
  const field = components.find((component) => component?.["commit-field"])?.["commit-field"];
  const commit =
    field && context.search.posts.map(({ records }) => records.find(({ fields }) => fields[field])).find(Boolean);
  return marks + (commit && placeCommit(releases, commit.fields[field] ?? "") ? 2 : 0);
}

/** A bare log on the command line may never name its project. An error that only one pack knows is a weak marker. */
function onlyPackThatKnows(context: MatchContext): string | null | undefined {
  const known = context.search.candidates.filter(({ fallback, likely }) => !fallback && holdsAny(likely, context));
  return known.every(({ pack }) => pack === known[0]?.pack) ? known[0]?.pack : undefined;
}
