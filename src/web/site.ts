import { answersTo, type Entry } from "../knowledge/entry.js";
import type { IssueForm } from "../knowledge/issue-forms.js";
import { type Knowledge, type KnowledgeLayer, OWN_PACK } from "../knowledge/knowledge.js";
import { basesOf, type Pack } from "../knowledge/pack.js";
import { serves } from "../matchers/packs.js";
import type { Profile } from "../settings/config.js";
import type { Settings } from "../settings/schema.js";

/** Where reports go. */
export interface Tracker {
  /** `owner/name`. */
  repo: string;
  url: string;
  bugForm: IssueForm | undefined;
}

/** All that the pages are made from. Plain data, since the browser gets it too. */
export interface Site extends KnowledgeLayer, Pick<Knowledge, "ownLines" | "ownTemplates"> {
  /** The project's name for people. */
  name: string | undefined;
  tracker: Tracker | undefined;
  settings: Settings;
  /** Ids of the packs that can apply to a report here. `entries` has only theirs. */
  reachable: string[];
}

export function siteOf({ settings, knowledge }: Profile, tracker: Tracker | undefined): Site {
  const { packs, entries, ownLines, ownTemplates } = knowledge();
  const named = packs.filter(
    (pack) => pack.id === OWN_PACK || (settings.packs?.includes(pack.id) ?? serves(pack, tracker?.repo)),
  );
  const reachable = reachableFrom(named, packs, settings.packs === undefined).map(({ id }) => id);
  const isOffered = (entry: Entry) =>
    (entry.pack === null || reachable.includes(entry.pack)) &&
    !settings["disabled-entries"].some((id) => answersTo(entry, id));
  const home = named.find((pack) => pack.project && serves(pack, tracker?.repo));
  const name = (home?.project && labelOf(home.project.component, packs)) ?? tracker?.repo.split("/")[1];
  return { name, tracker, settings, packs, entries: entries.filter(isOffered), ownLines, ownTemplates, reachable };
}

/** Markers can add any pack where no bundled one is named, and otherwise those that build on a named one. */
function reachableFrom(named: Pack[], packs: Pack[], byMarkers: boolean): Pack[] {
  const settled = named.filter(({ id }) => id !== OWN_PACK);
  const marked = packs.filter(
    (pack) => byMarkers && (settled.length === 0 || basesOf(pack, packs).some((base) => settled.includes(base))),
  );
  return [...new Set([...named, ...marked].flatMap((pack) => [pack, ...basesOf(pack, packs)]))];
}

export function labelOf(component: string, packs: Pack[]): string {
  return packs.find(({ components }) => components[component])?.components[component]?.label ?? component;
}

/** From the site's top. An id has only characters that are safe in a path. */
export function pathOf({ id }: Entry): string {
  return `entries/${id}.html`;
}
