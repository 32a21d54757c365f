import { withoutMarkup } from "../decoration.js";
import { proseOf } from "../sentences.js";
import type { Post } from "../types.js";
import { attributionOf, inheritedAttribution, type LineContext } from "./attribution.js";
import { labelTracker, valueAfterLabel } from "./labels.js";
import { ownerBefore } from "./names.js";
import { numbersIn, type VersionNumber } from "./numbers.js";
import { listedVersions } from "./printed.js";
import { revisionNamedIn, revisionsIn } from "./revisions.js";
import { isArrival, isBound, isCureOrPlan, isHealthy, LIST, MOVE } from "./roles.js";
import type { Mention, Vocabulary } from "./types.js";
import { isRegressedFrom, workedOn, workedUntilMove } from "./worked.js";

const LONGEST_LINE = 4000;
/** A report with more numbers than this is a table or a log; its versions come early. */
const MAX_NUMBERS = 1000;

/** Versions, notices and "worked before" each ask for the same post's. */
const lastRead = new WeakMap<Post, { vocabulary: Vocabulary; mentions: Mention[] }>();

/** Every version in a post that belongs to a known component. */
export function readMentions(post: Post, vocabulary: Vocabulary): readonly Mention[] {
  const last = lastRead.get(post);
  const mentions = last?.vocabulary === vocabulary ? last.mentions : mentionsIn(post, vocabulary);
  lastRead.set(post, { vocabulary, mentions });
  return mentions;
}

function mentionsIn(post: Post, vocabulary: Vocabulary): Mention[] {
  const mentions: Mention[] = [];
  const labels = labelTracker(vocabulary);
  let seen = 0;
  for (const line of post.lines) {
    const whole = line.text.slice(0, LONGEST_LINE);
    const text = (line.fenced ? undefined : valueAfterLabel(whole, vocabulary.projectLabel)) ?? whole;
    const asked = labels.askedAt(line);
    const hasNumber = numbersIn(text).length > 0;
    if (!asked && !hasNumber && !/commit\W{1,4}[\da-f]{7}/i.test(text)) continue;

    const context = { vocabulary, post, line, asked, isProse: proseOf({ ...line, text }) !== undefined };
    const numbers = hasNumber ? numbersIn(line.fenced ? text : withoutMarkup(text)) : [];
    const found = [...fromRevisions(text, context), ...fromNumbers(numbers, context)];
    if (found.some(({ component }) => component === asked?.id)) labels.close();
    mentions.push(...found);
    seen += numbers.length + 1;
    if (seen > MAX_NUMBERS) break;
  }
  return [...mentions, ...listedVersions(post, vocabulary), ...loggedCommits(post, vocabulary)];
}

function fromNumbers(numbers: VersionNumber[], context: LineContext): Mention[] {
  const mentions: Mention[] = [];
  let previous: Mention | undefined;
  numbers.forEach((number, index) => {
    const next = MOVE.test(numbers[index + 1]?.gap ?? "") ? numbers[index + 1] : undefined;
    const [isMove, isListed] = [MOVE.test(number.gap ?? ""), LIST.test(number.gap ?? "")];
    // "2.27 (v2.27.1)"
    const isFiner = number.version.startsWith(`${previous?.version}.`) && /^\W{1,4}$/.test(number.gap ?? "");
    const inherited =
      previous && (isMove || isListed || isFiner) ? inheritedAttribution(previous, number, context) : undefined;
    const attribution = inherited ?? attributionOf(number, isMove || next !== undefined, context);
    const { raw, version, commit } = number;
    previous = attribution && {
      component: attribution.component,
      basis: attribution.basis,
      raw,
      version,
      ...(commit && { commit }),
      movedTo: isMove || isArrival(number),
    };
    if (!previous) return;

    const isSpoken =
      /named|guessed/.test(previous.basis) || (previous.basis === "printed" && isInSentence(number, context));
    if (isSpoken && isBound(number)) return;
    // Of an upgrade's two ends the new one has the fault, unless it was the cure.
    if (next) previous.isPast = !(isSpoken && isAbsent(next, context));
    else previous.isPast = isSpoken && isAbsent(number, context);
    if (next && previous.isPast) previous.movedFrom = true;
    if (next) previous.worked = previous.isPast && workedUntilMove(number);
    else previous.worked = previous.isPast && workedOn(number);
    // Of several versions that have the fault, the newest counts.
    const listed =
      inherited && isListed ? mentions.findIndex(({ component }) => component === attribution?.component) : -1;
    const isNewer = listed >= 0 && version.localeCompare(mentions[listed]?.version ?? "", "en", { numeric: true }) > 0;
    mentions.splice(isNewer ? listed : mentions.length, 0, previous);
  });
  return mentions;
}

function isInSentence({ before }: VersionNumber, { isProse }: LineContext): boolean {
  return isProse && !/[:=[(]/.test(before);
}

function isAbsent(number: VersionNumber, { post }: LineContext): boolean {
  return isHealthy(number) || isRegressedFrom(number) || (post.origin === "comment" && isCureOrPlan(number));
}

function fromRevisions(text: string, { vocabulary, asked, isProse }: LineContext): Mention[] {
  if (asked) {
    // Without a table of releases, a bare hash says nothing.
    const revisions = revisionsIn(text).filter(({ version }) => asked.released || (version && asked.allows(version)));
    return revisions.map((revision) => ({ ...revision, component: asked.id, basis: "labelled" }));
  }
  const named = isProse ? revisionNamedIn(text) : undefined;
  if (!named) return [];
  const owner = ownerBefore(withoutMarkup(named.before.slice(-200)), vocabulary);
  // In a project's own tracker, "the release-2.27 branch" is the project's if it has such a release.
  const isProjects = owner.isFree && vocabulary.project?.released?.(named.revision.version ?? "") === "yes";
  const component = owner.component ?? (isProjects ? vocabulary.project : undefined);
  return component?.released ? [{ ...named.revision, component: component.id, basis: "named" }] : [];
}

function loggedCommits({ records }: Post, { components }: Vocabulary): Mention[] {
  return components.flatMap(({ id, commitField }) => {
    const commitOf = (fields: Record<string, string>) => /^[0-9a-f]{7,40}/.exec(fields[commitField ?? ""] ?? "")?.[0];
    const logged = commitField ? records.findLast(({ fields }) => commitOf(fields)) : undefined;
    const commit = logged && commitOf(logged.fields);
    return commit ? [{ component: id, raw: commit, commit, basis: "logged" as const }] : [];
  });
}
