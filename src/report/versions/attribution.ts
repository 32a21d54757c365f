import { startOf } from "../formats/index.js";
import type { Line, Post } from "../types.js";
import { type Owner, ownerAfter, ownerBefore } from "./names.js";
import type { VersionNumber } from "./numbers.js";
import { printedBy, taggedBy } from "./printed.js";
import { isBound } from "./roles.js";
import type { ComponentTerms, Mention, Vocabulary } from "./types.js";

/** A number that is part of a path, a module or some other thing's name. */
const EMBEDDED = /[/@]\S*$|[a-z\d][-_.][a-z\d]+[-_]?$/i;
/** The rest of a path. */
const GOES_ON = /^\/[a-uw-z]/;

/** Around a bare number such as 1.2, these make it a version. */
const WORKS_BEFORE = /\b(?:work(?:s|ed)|fine) (?:on|in|with) $/i;
const WORKS_AFTER = /^ (?:(?:is|was) (?:fine|ok)|work(?:s|ed))\b/i;

export interface LineContext {
  vocabulary: Vocabulary;
  post: Post;
  line: Line;
  isProse: boolean;
  /** The component whose version the label above asks for. */
  asked: ComponentTerms | undefined;
}

export type VersionAttribution = Pick<Mention, "component" | "basis">;

/** Whose version a number is, and how sure that is. */
export function attributionOf(
  number: VersionNumber,
  isInMove: boolean,
  context: LineContext,
): VersionAttribution | undefined {
  const { components, project } = context.vocabulary;
  const attribution = (component: ComponentTerms | undefined, basis: VersionAttribution["basis"]) =>
    component?.allows(number.version) ? { component: component.id, basis } : undefined;

  const printer = printedBy(number, components);
  if (printer) return attribution(printer, startOf(context.line.text) ? "logged" : "printed");
  const tagged = taggedBy(number, components);
  if (tagged) return attribution(tagged, "image");
  if (EMBEDDED.test(number.before.slice(-80)) || GOES_ON.test(number.after)) return undefined;

  const owner = ownerBefore(number.before, context.vocabulary);
  if (isLabelled(owner, number, context)) return isBound(number) ? undefined : attribution(owner.component, "labelled");
  if (context.asked && !owner.component) {
    const released = context.asked.released?.(number.version);
    if (owner.opensLine && released !== "no") return attribution(context.asked, "labelled");
    const isAnswer =
      number.isExplicit &&
      (owner.isFree ? released !== "no" : released === "yes" && /\b(?:image|tag|release)\b/i.test(number.before));
    if (isAnswer && !/\bsince $/i.test(number.before)) return attribution(context.asked, "named");
  }
  if (!context.isProse) return owner.opensLine ? attribution(owner.component, "named") : undefined;

  const named = owner.component ?? (owner.isFree ? ownerAfter(number.after, context.vocabulary) : undefined);
  if (named) return named.released?.(number.version) === "no" ? undefined : attribution(named, "named");
  const isPraised = WORKS_AFTER.test(number.after) && /(?:^|[;(] ?)$/.test(number.before);
  const looksLikeOne =
    isPraised ||
    WORKS_BEFORE.test(number.before) ||
    number.isExplicit ||
    isInMove ||
    owner.saysVersion ||
    /\brelease $/i.test(number.before) ||
    /^ (?:upgrade|update|release)\b/.test(number.after);
  const isAside = /\((?:release|version) $/i.test(number.before);
  if (!looksLikeOne || !(owner.isFree || isAside || isPraised || isWhereItHappens(number, context))) return undefined;
  if (project?.released?.(number.version) === "yes") return attribution(project, "guessed");
  const [only, other] = components.filter(({ isSupported }) => isSupported(number.version));
  return number.isExplicit && !other ? attribution(only, "guessed") : undefined;
}

/** "Nodes churn on version 0.31.4", where the word before is no product's name. */
function isWhereItHappens({ before, raw }: VersionNumber, { post }: LineContext): boolean {
  const [, subject = "", saysVersion] = /(\S+) (?:on|in|with|after|since) (version )?\W?$/.exec(before) ?? [];
  return (
    (saysVersion !== undefined || raw.startsWith("v")) &&
    subject !== "" &&
    (post.origin === "title" || /^[a-z]+$/.test(subject))
  );
}

/** In "from A to B" and "A and B", the second number is the first one's component's, if it can be. */
export function inheritedAttribution(
  previous: VersionAttribution,
  { version }: VersionNumber,
  { vocabulary }: LineContext,
): VersionAttribution | undefined {
  const component = vocabulary.components.find(({ id }) => id === previous.component);
  return component?.allows(version) && component.released?.(version) !== "no" ? previous : undefined;
}

/** A line that is a name and a value, as against a sentence that begins with a name. */
function isLabelled(owner: Owner, { before, after }: VersionNumber, { asked, post }: LineContext): boolean {
  if (!owner.component || !owner.opensLine || post.origin === "title") return false;
  if (/[:=;]/.test(before) || owner.component === asked) return true;
  const remark = after.replace(/\(.*/, "");
  return !/[.!?] |\b(?:from|to)\b/.test(before) && !/ \w+ \w+| (?:works|worked|fixe[sd])/.test(remark);
}
