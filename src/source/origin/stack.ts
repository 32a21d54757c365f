import { type Clue, inEach } from "./clue.js";
import type { Tree } from "./tree.js";

export interface Frame {
  /** The files of a tree that it could be in; none if it is someone else's code. */
  filesIn(tree: Tree): Promise<string[]>;
  line: number | undefined;
  /** The function that it is in, and how to tell a line that begins one: the first group that matches is its name. */
  within?: { name: string; declaration: RegExp } | undefined;
}

const MAX_FRAMES = 60;

/** The innermost frame in the project's own code. `frames` begin with the innermost. */
export function stackClues(frames: Frame[]): Clue[] {
  async function locate(trees: Tree[]) {
    for (const frame of frames.slice(0, MAX_FRAMES)) {
      const files = await inEach(trees, async (tree) => (await frame.filesIn(tree)).map((path) => ({ path })));
      if (files.length === 0) continue;
      const places = [];
      for (const { tree, path } of files.slice(0, MAX_FRAMES)) {
        const line = lineOf(frame, await tree.lines(path));
        if (line) places.push({ tree, path, line });
      }
      return places.length === 1 ? places[0] : undefined;
    }
    return undefined;
  }
  return frames.length > 0 ? [{ kind: "stack", locate }] : [];
}

/** The printed line if it is in the printed function. At another revision it may not be: then that function's first. */
function lineOf({ line, within }: Frame, lines: string[]): number | undefined {
  const printed = line !== undefined && line <= lines.length ? line : undefined;
  if (!within) return printed;
  const { name, declaration } = within;
  const functions = lines.flatMap((text, index) => {
    const declared = declaration.exec(text.slice(0, 400))?.slice(1).find(Boolean);
    return declared ? [{ name: declared, line: index + 1, indent: text.search(/\S/) }] : [];
  });
  const above = functions.filter((each) => each.line <= (printed ?? 0));
  const own = above.findLast((each) => each.name === name);
  const isInside = own && !above.some((each) => each.line > own.line && each.indent <= own.indent);
  return isInside ? printed : (own ?? functions.find((each) => each.name === name))?.line;
}

/**
 * The files whose whole path ends a path on the reporter's machine, the longest only.
 * A build often drops the folder that holds the sources.
 */
export async function filesAt(printed: string, tree: Tree): Promise<string[]> {
  const path = `/${printed}`;
  const found = (await tree.files()).filter((file) => path.endsWith(`/${file.replace(/^(?:src|lib)\/(?=.*\/)/, "")}`));
  const longest = Math.max(...found.map(({ length }) => length));
  return found.filter(({ length }) => length === longest);
}

/** The files at `path` in a published package, where one of the tree's manifests declares that package. */
export async function filesInPackage(
  paths: string[],
  manifest: { name: string; declares(text: string): boolean },
  tree: Tree,
): Promise<string[]> {
  const files = await tree.files();
  const found = [];
  for (const path of await tree.filesEndingIn(manifest.name)) {
    const folder = path.slice(0, -manifest.name.length);
    const file = paths.map((each) => folder + each).find((each) => files.includes(each));
    if (file && manifest.declares((await tree.lines(path)).join("\n"))) found.push(file);
  }
  return found;
}

export function withSlashes(path: string): string {
  return path.replace(/\\+/g, "/");
}
