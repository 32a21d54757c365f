import type { Entry } from "../../knowledge/entry.js";
import type { Knowledge } from "../../knowledge/knowledge.js";
import { basesOf } from "../../knowledge/pack.js";
import type { Fault } from "../../knowledge/yaml.js";
import { matchReport } from "../match-report.js";

export interface ExampleResults {
  faults: Fault[];
  /** Other entries that an example also makes possible. A report can have two explanations, so these only warn. */
  warnings: Fault[];
}

/** Runs an entry's examples against all of the knowledge, which shows overlaps as well. */
export function runExamples(entry: Entry, knowledge: Knowledge): ExampleResults {
  const results: ExampleResults = { faults: missingExamples(entry), warnings: [] };
  const packs = entry.pack === null ? undefined : [homeOf(entry, knowledge)];
  entry.examples.forEach(({ title = "", text, expect }, index) => {
    const about = (message: string) => ({ path: ["examples", index], message: `examples[${index}] ${message}` });
    const { matches, misses } = matchReport({ title, body: text }, knowledge, { packs });
    const got = matches.find((match) => match.entry === entry)?.confidence ?? "none";
    const reason = misses.find((miss) => miss.entry === entry)?.reason;
    if (got !== expect) results.faults.push(about(`expects ${expect}, but gives ${got}${reason ? `: ${reason}` : ""}`));
    if (expect === "none") return;

    for (const { entry: other, confidence, hits } of matches) {
      if (other === entry || other.fallback || other.kind === "noise") continue;
      if (confidence === "likely") {
        results.faults.push(
          about(`overlaps: ${other.id} is likely there too. Narrow one, or use \`unless\` or \`overrides\``),
        );
      } else if (expect === "likely" && hits.some(({ from }) => from === "log")) {
        results.warnings.push(about(`also makes ${other.id} possible`));
      }
    }
  });
  return results;
}

/** A pack that releases nothing itself is tried as the first one that builds on it and does, so that versions resolve. */
export function homeOf({ pack: id }: Entry, { packs }: Knowledge): string {
  const pack = packs.find((each) => each.id === id);
  const provider = pack?.project && packs.find((each) => each.project?.line && basesOf(each, packs).includes(pack));
  return provider?.id ?? id ?? "";
}

function missingExamples({ pack, sources, examples }: Entry): Fault[] {
  if (pack === null) return [];
  const lacks = [
    ...(sources.length === 0 ? ["a source"] : []),
    ...(examples.some(({ expect }) => expect !== "none") ? [] : ["an example that matches"]),
    ...(examples.some(({ expect }) => expect === "none") ? [] : ["a look-alike with `expect: none`"]),
  ];
  return lacks.map((what) => ({ path: [], message: `a bundled entry needs ${what}` }));
}
