import type { Knowledge } from "../knowledge/knowledge.js";
import type { VersionField } from "../knowledge/own-templates.js";
import type { Ask, Component, Pack, UpgradeStop } from "../knowledge/pack.js";
import type { CommitPlace } from "../knowledge/releases.js";
import { placeCommit, type Releases, standingOf } from "../knowledge/releases.js";
import { labelOf } from "../report/templates.js";
import type { ComponentTerms, Vocabulary } from "../report/versions/types.js";
import type { ReportedLine } from "./context.js";
import { areRivals, serves } from "./packs.js";
import { isWithin } from "./ranges.js";
import type { DiagnoseOptions, Version } from "./types.js";
import { nameIn, projectFieldOf } from "./version-field.js";

/** What the packs that apply to a report say together. */
export interface Project {
  packs: Pack[];
  vocabulary: Vocabulary;
  asks: Map<string, Ask>;
  /** Where no pack describes the project: the field of its bug form that asks for its version. */
  versionField: VersionField | undefined;
  labelOf(component: string): string;
  stopsOf(component: string): UpgradeStop[];
  placeCommit(component: string, hash: string): CommitPlace | undefined;
  lineOf(key: string, versions: Record<string, Version>): ReportedLine;
}

export function projectOf(
  packs: Pack[],
  knowledge: Knowledge,
  repo: string | undefined,
  tags: DiagnoseOptions["tags"],
): Project {
  const generalFirst = packs.toReversed();
  const components = new Map(generalFirst.flatMap((pack) => Object.entries(pack.components)));
  const releasing = (id: string) => packs.filter(({ project }) => project?.component === id);
  const tablesOf = (id: string): Releases[] => {
    const own = releasing(id).flatMap(({ releases }) => releases ?? []);
    const learned = tags?.[id];
    if (learned) own.push({ tags: Object.fromEntries(learned.map((version) => [version, ""])), between: [] });
    // Without a provider's own table, a number is believable if any provider has released it.
    return own.length > 0
      ? own
      : knowledge.packs.flatMap((pack) => (pack.project?.component === id && pack.releases) || []);
  };

  const own = ownComponentOf(packs, components, repo);
  const lines = new Set(knowledge.packs.flatMap((pack) => [pack.project?.line, ...Object.keys(pack.components)]));
  const undeclared = knowledge.ownLines.filter((key) => !lines.has(key));
  const versionField = own ? projectFieldOf(knowledge.ownTemplates?.versionFields ?? [], repo) : undefined;
  if (own) components.set(own, plainComponent(own, versionField && nameIn(versionField)));
  for (const id of undeclared) components.set(id, components.get(id) ?? plainComponent(id));

  const terms = [...components].map(([id, component]) => componentTermsOf(id, component, tablesOf(id), packs));
  const projectLabel = versionField && labelOf(versionField.label);
  const main = own ?? packs.find(({ project }) => project)?.project?.component ?? undeclared[0];
  return {
    packs,
    vocabulary: {
      components: terms,
      project: terms.find(({ id }) => id === main),
      projectLabel: projectLabel === "version" ? undefined : projectLabel,
      // Of all packs, as with templates: a tracker without a pack has reports about their projects too.
      fillers: knowledge.packs.flatMap((pack) => pack["version-words"].between),
      neutral: knowledge.packs.flatMap((pack) => pack["version-words"].before),
    },
    asks: new Map(generalFirst.flatMap((pack) => Object.entries(pack.asks))),
    versionField,
    labelOf: (id) => components.get(id)?.label ?? id,
    stopsOf: (id) => releasing(id).flatMap(({ project }) => project?.stops ?? []),
    placeCommit: (id, hash) =>
      releasing(id)
        .map(({ releases }) => releases && placeCommit(releases, hash))
        .find(Boolean),
    lineOf(key, versions) {
      const owner = knowledge.packs.find(({ project }) => project?.line === key);
      const component = owner?.project?.component ?? key;
      if (owner && !packs.includes(owner)) return packs.some((pack) => areRivals(pack, owner)) ? "other" : "unknown";
      return components.has(component) ? { component, version: versions[component] } : "unknown";
    },
  };
}

/** A repository without a pack still releases something, which goes by the repository's name. */
function ownComponentOf(
  packs: Pack[],
  components: Map<string, Component>,
  repo: string | undefined,
): string | undefined {
  const name = repo?.split("/")[1]?.toLowerCase();
  if (!name || packs.some((pack) => pack.project && serves(pack, repo))) return undefined;
  const isForkOf = ({ project }: Pack) => project !== undefined && name.includes(project.component);
  const isTaken = [...components].some(
    ([id, { names }]) => id === name || names.some((each) => each.toLowerCase() === name),
  );
  return isTaken || packs.some(isForkOf) ? undefined : name;
}

function plainComponent(id: string, label = id): Component {
  return { label, names: [], decoys: [], range: ">0.0.0", images: [`/${id}`], printed: [], tables: [] };
}

function componentTermsOf(id: string, component: Component, tables: Releases[], packs: Pack[]): ComponentTerms {
  const isIn = (version: string, range: string) =>
    isWithin({ label: id, version, raw: version, source: "stated" }, range);
  const lower = (words: string[]) => words.map((word) => word.toLowerCase());
  return {
    id,
    names: lower([id, component.label, ...component.names]),
    decoys: lower(component.decoys),
    images: component.images,
    printed: component.printed,
    tables: component.tables,
    commitField: component["commit-field"],
    allows: (version) => isIn(version, component.range) !== false,
    isSupported: (version) =>
      packs.some(({ compatibility }) =>
        compatibility?.releases.some(({ supports }) =>
          Object.entries(supports).some(([key, range]) => key === id && isIn(version, range)),
        ),
      ),
    released: tables.length > 0 ? (version) => standingOf(tables, version) : undefined,
  };
}
