import type { Tree } from "./tree.js";

export interface Place {
  tree: Tree;
  path: string;
  /** From 1. */
  line: number;
}

/** Something in a report that may lead to the source. */
export interface Clue {
  kind: "task" | "template" | "stack" | "message";
  /** `trees` are the project's and its libraries'. Undefined unless one file fits. */
  locate(trees: Tree[]): Promise<Place | undefined>;
}

/** Of one kind. It bounds the calls to git that a report can cause. */
export const MAX_CLUES = 8;

/** The first of them, if all are in one file. A text that is in several tells nothing. */
export function inOneFile<Found extends Place>(places: Found[]): Found | undefined {
  const [first] = places;
  return places.every(({ tree, path }) => tree === first?.tree && path === first.path) ? first : undefined;
}

/** Nearest first. A printed line number is off when the reporter's version is not quite the one that was read. */
export function nearestTo<Found extends Place>(line: number, places: Found[]): Found[] {
  return places.toSorted((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
}

/** What a search finds in each of the trees. */
export async function inEach<Found>(
  trees: Tree[],
  search: (tree: Tree) => Promise<Found[]>,
): Promise<(Found & { tree: Tree })[]> {
  const found = await Promise.all(trees.map(async (tree) => (await search(tree)).map((each) => ({ ...each, tree }))));
  return found.flat();
}
