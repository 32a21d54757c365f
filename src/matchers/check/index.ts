import { idOfFile, type Knowledge, type KnowledgeLayer } from "../../knowledge/knowledge.js";
import { type Fault, type KnowledgeFile, type Problem, problemsAt } from "../../knowledge/yaml.js";
import { runExamples } from "./examples.js";
import { anyonesFaults, DRAFT_HEADER, genericFaults } from "./generic.js";
import { packFaults, referenceFaults } from "./references.js";

export interface Checked {
  problems: Problem[];
  warnings: Problem[];
}

/** What a schema can't see in the valid files of one layer, judged with all the knowledge around it. */
export function checkLayer(layer: KnowledgeLayer, files: KnowledgeFile[], knowledge: Knowledge): Checked {
  function located(id: string, pack: string | null, faults: Fault[]): Problem[] {
    const named = files.filter(({ path }) => idOfFile(path) === id);
    const file =
      named.find(({ path }) =>
        path
          .split(/[\\/]/)
          .slice(-3)
          .includes(pack ?? ""),
      ) ?? named[0];
    return file ? problemsAt(file, faults) : [];
  }

  const checked: Checked = {
    problems: layer.packs.flatMap((pack) => located("pack", pack.id, packFaults(pack, knowledge))),
    warnings: [],
  };
  for (const entry of layer.entries) {
    const { faults, warnings } = runExamples(entry, knowledge);
    const twin = layer.entries.find((other) => other !== entry && other.id === entry.id);
    const taken = twin ? [{ path: [], message: `the id is taken in the pack ${twin.pack}` }] : [];
    const isDraft = files.some(({ path, text }) => idOfFile(path) === entry.id && text.includes(DRAFT_HEADER));
    (entry.pack !== null || isDraft ? faults : warnings).push(...anyonesFaults(entry));
    const all = [...taken, ...referenceFaults(entry, knowledge), ...genericFaults(entry), ...faults];
    checked.problems.push(...located(entry.id, entry.pack, all));
    checked.warnings.push(...located(entry.id, entry.pack, warnings));
  }
  return checked;
}
