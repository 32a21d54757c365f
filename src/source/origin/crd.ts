import type { Place } from "./clue.js";

/** As the API server refuses an object: `The NodePool "a" is invalid`, `NodePool.karpenter.sh "a" is invalid`. */
const REFUSED = /\b([A-Z]\w{2,60})(?:\.[\w.-]{1,100})? "[^"]{0,253}" is invalid/;

/**
 * A validation rule is generated into the CRD of each kind that has the field, and those are copied into charts and
 * from libraries. Of such copies, this keeps the refused kind's own.
 */
export function withoutCrdCopies<Found extends Place>(places: Found[], message: string): Found[] {
  const kind = REFUSED.exec(message)?.[1]?.toLowerCase().replace(/y$/, "");
  if (!kind || !places.every(({ path }) => /\.ya?ml$/.test(path))) return places;
  const ofKind = places.filter(({ path }) => path.split("/").at(-1)?.includes(kind));
  const remoteness = ({ tree, path }: Place) =>
    2 * Math.sign(tree.modules.length) + Number(/(?:^|\/)charts?\//.test(path));
  const least = Math.min(...ofKind.map(remoteness));
  return ofKind.filter((place) => remoteness(place) === least);
}
