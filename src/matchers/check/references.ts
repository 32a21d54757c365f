import { leavesOf } from "../../knowledge/condition.js";
import { answersTo, type Entry, linesOf } from "../../knowledge/entry.js";
import { findEntry, type Knowledge } from "../../knowledge/knowledge.js";
import { didYouMean, nearest } from "../../knowledge/nearest.js";
import { basesOf, type Pack, symptomsOf } from "../../knowledge/pack.js";
import type { Fault } from "../../knowledge/yaml.js";

/** Names in an entry that lead nowhere. */
export function referenceFaults(entry: Entry, knowledge: Knowledge): Fault[] {
  const ids = knowledge.entries.map(({ id }) => id);
  const asks = knowledge.packs.flatMap((pack) => Object.keys(pack.asks));
  const taken = (alias: string) => knowledge.entries.find((other) => other !== entry && answersTo(other, alias));
  return [
    ...unknown("overrides", entry.overrides, "entry", ids, (id) => findEntry(knowledge, id) !== undefined),
    ...unknown("ask", entry.ask, "ask", asks),
    ...symptomFaults(entry, knowledge),
    ...entry.aliases.flatMap((alias, index) =>
      taken(alias) ? [{ path: ["aliases", index], message: `"${alias}" already names ${taken(alias)?.id}` }] : [],
    ),
    ...lineFaults(entry, knowledge),
    ...(entry.pack === null ? [] : releaseFaults(entry, knowledge)),
  ];
}

export function packFaults(pack: Pack, { packs }: Knowledge): Fault[] {
  const family = [pack, ...basesOf(pack, packs)];
  const components = family.flatMap((each) => Object.keys(each.components));
  const asks = family.flatMap((each) => Object.keys(each.asks));
  const named = [pack.project?.component, ...Object.values(pack.asks).map(({ component }) => component)];
  return [
    ...unknown(
      "extends",
      pack.extends,
      "pack",
      packs.map(({ id }) => id),
    ),
    ...unknown("needs", pack.needs, "ask", asks),
    ...unknown(
      "components",
      [...new Set(named)].filter((id) => id !== undefined),
      "component",
      components,
    ),
    ...Object.entries(pack.symptoms).flatMap(([id, { ask = [] }]) =>
      unknown("ask", ask, "ask", asks).map(({ path, message }) => ({ path: ["symptoms", id, ...path], message })),
    ),
  ];
}

function symptomFaults(entry: Entry, { packs }: Knowledge): Fault[] {
  const home = packs.find(({ id }) => id === entry.pack);
  const known = [...symptomsOf(home ? [home, ...basesOf(home, packs)] : packs).keys()];
  return (["likely", "possible", "unless"] as const).flatMap((key) =>
    entry[key].flatMap((condition, index) => {
      const named = leavesOf([condition]).flatMap(({ symptom }) => symptom ?? []);
      return unknown(key, named, "symptom", known).map(({ message }) => ({ path: [key, index], message }));
    }),
  );
}

function unknown(
  key: string,
  names: string[],
  what: string,
  known: string[],
  exists = (id: string) => known.includes(id),
): Fault[] {
  return names.flatMap((name, index) =>
    exists(name) ? [] : [{ path: [key, index], message: `there is no ${what} "${name}"${didYouMean(name, known)}` }],
  );
}

/** A repository's own entry may name a project that no pack declares, unless the name looks like a typo. */
function lineFaults(entry: Entry, { packs }: Knowledge): Fault[] {
  const known = packs.flatMap(({ project, components }) => [
    ...(project?.line ? [project.line] : []),
    ...Object.keys(components),
  ]);
  const isTypo = (line: string) => line.length > 6 && Math.abs((nearest(line, known)?.length ?? 0) - line.length) <= 1;
  return [...new Set(linesOf(entry))]
    .filter((line) => !known.includes(line) && (entry.pack !== null || isTypo(line)))
    .map((line) => ({
      path: [line in entry.fixed ? "fixed" : line in entry.affected ? "affected" : "likely", line],
      message: `there is no component or release line "${line}"${didYouMean(line, known)}`,
    }));
}

/** A bundled entry only sends people to releases that exist. */
function releaseFaults({ fixed }: Entry, { packs }: Knowledge): Fault[] {
  return Object.entries(fixed).flatMap(([line, releases]) => {
    const tags = packs.find(({ project, releases: table }) => table && (project?.line ?? project?.component) === line)
      ?.releases?.tags;
    return releases
      .filter((release) => tags && !(release in tags))
      .map((release) => ({
        path: ["fixed", line],
        message: `${release} is not a release in the releases.yml of ${line}`,
      }));
  });
}
