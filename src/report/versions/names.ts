import { distance } from "fastest-levenshtein";
import type { ComponentTerms, Vocabulary } from "./types.js";

const wordsIn = (list: string) => new Set(list.split(/\s+/));

/** English that can stand between a name and its number. Packs add their own words. */
const FILLERS = wordsIn(`version versions ver v release released tag tagged branch commit hash git app image server core
  is are was of at on to from in now actually the currently current all latest running runs using used installed upgrade upgraded
  upgrading update updated updating downgrade downgraded downgrading export`);
/** English that can stand before a number without being the name of something else. */
const NEUTRAL =
  wordsIn(`a an and or but with for since after into under it its this that we i my our your am use run try
  tried trying install installing deploy deployed deploying went go going gone move moved moving migrate migrated migrating
  migration bump bumped switched take took still also even only when while recently just both new same happens occurs
  broken fails failing error errors issue problem bug work works worked working fine ok back`);
const SHORTEST_FOR_TYPOS = 8;

export interface Owner {
  component: ComponentTerms | undefined;
  /** The name and its fillers are all that the line has before the number. */
  opensLine: boolean;
  /** Nothing before the number names something else. */
  isFree: boolean;
  saysVersion: boolean;
}

/** Whose number follows this text: the nearest word that is no filler decides. */
export function ownerBefore(text: string, { components, fillers, neutral }: Vocabulary): Owner {
  const isFiller = (word: string) => FILLERS.has(word) || fillers.includes(word);
  const words = wordsOf(
    text
      .replace(/\([^()]*\)|\[[^[\]]*\]/g, " ")
      .split(/(?<!\.g|version)[.!?] /i)
      .at(-1) ?? "",
  );
  let component: ComponentTerms | undefined;
  let at = words.length;
  for (; at > 0; at--) {
    const word = words[at - 1] ?? "";
    const named = componentNamed(word, components);
    // A name that is also a filler counts only if no other name stands before it. Any other name ends the search.
    const isSettled = component !== undefined && !words.slice(at).every(isFiller);
    if (isSettled && named !== component && !/^(?:version|of|the|export)$/.test(word)) break;
    if (!named && !isFiller(word)) break;
    component = named ?? component;
  }
  const [run, outside] = [words.slice(at), words[at - 1]];
  const isFree = outside === undefined || NEUTRAL.has(outside) || neutral.includes(outside);
  const isVague = run.every(isFiller) && !isFree;
  const isDecoy = component?.decoys.some((decoy) => decoy === outside || run.includes(decoy));
  return {
    component: isVague || isDecoy ? undefined : component,
    opensLine: at === 0,
    isFree: isFree && !component,
    saysVersion: run.some((word) => /^versions?$/.test(word)),
  };
}

/** The name in "1.30 EKS cluster" or "0.7.5 of the Helm chart". */
export function ownerAfter(text: string, { components, fillers }: Vocabulary): ComponentTerms | undefined {
  const [, first = "", rest = ""] = /^\+? (?:(?:version|release) )?(?:of )?(?:the )?(\w+)(.*)/i.exec(text) ?? [];
  const isSkipped = fillers.includes(first.toLowerCase()) && !componentNamed(first.toLowerCase(), components);
  const word = /^([a-z][a-z\d]+)(?![\w:/-]| ?v?\d| version\W{1,3}v?\d)/i.exec(
    isSkipped ? rest.slice(1) : first + rest,
  )?.[1];
  return word ? componentNamed(word.toLowerCase(), components) : undefined;
}

function wordsOf(text: string): string[] {
  return (
    text
      .replace(/(?<=[a-z])(?=Version)/g, " ")
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

function componentNamed(word: string, components: ComponentTerms[]): ComponentTerms | undefined {
  const exact = components.find(({ names }) => names.includes(word));
  if (exact || word.length < SHORTEST_FOR_TYPOS) return exact;
  const isTypo = (name: string) => name.length >= SHORTEST_FOR_TYPOS && distance(word, name) <= 2;
  return components.find(({ names, decoys }) => !decoys.includes(word) && names.some(isTypo));
}
