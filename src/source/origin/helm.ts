import { type Clue, inEach, inOneFile } from "./clue.js";
import { filesInPackage } from "./stack.js";
import type { Tree } from "./tree.js";

/** A subchart's template has its parents' names in front. */
const TEMPLATE =
  /(?:template:|error at|error on|error in)\s{1,8}[("]?(?:[\w.-]{1,80}\/charts\/){0,5}([\w.-]{1,80})\/(templates\/[\w./-]{1,200}\.(?:ya?ml|tpl|txt))(?::(\d{1,6}))?/g;

/** The template that Helm could not render: the innermost of the first error, where one includes another. */
export function helmClues(text: string): Clue[] {
  const error = text.split(/(?=^Error: )/m).find((each) => each.search(TEMPLATE) >= 0) ?? "";
  return [...error.matchAll(TEMPLATE)].reverse().map(([, chart = "", template = "", printed]) => {
    const declares = (text: string) => /^name: *["']?([\w.-]+)/m.exec(text)?.[1] === chart;

    async function placesIn(tree: Tree) {
      const paths = await filesInPackage([template], { name: "Chart.yaml", declares }, tree);
      const [first] = paths;
      // A YAML error counts the lines of what was rendered, and so gives none of the template.
      const line = Number(printed ?? 1);
      const exists = first !== undefined && line <= (await tree.lines(first)).length;
      return exists ? paths.map((path) => ({ path, line })) : [];
    }
    return { kind: "template", locate: async (trees) => inOneFile(await inEach(trees, placesIn)) };
  });
}
