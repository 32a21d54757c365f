import type { Post } from "../types.js";

const PERSISTS =
  /\bstill\b(?! (?:need|have to|want|waiting|investigating|on\b|using|running))|\bsame (?:\w+ )?(?:error|issue|problem|thing|behaviou?r|result|failure)|\bpersist|\b(?:happens|fails|occurs|reproduc\w+|see(?:ing)? (?:it|this))\b.{0,40}\b(?:too|as well|again)\b|\balso (?:happens|fails|occurs)|(?:\bnot|n['’]t) (?:\w+ )?(?:help|fix|solve|resolve|change|go away)|\bno (?:change|luck|difference|improvement)/i;
const CORRECTS =
  /\b(?:typo|correction|I meant?|my (?:mistake|bad)|mistyp\w+|wrong version|actually)\b|, not v?\d+\.\d/i;
const ANOTHER_FAULT =
  /\b(?:different|another|new|other) (?:\w+ )?(?:error|issue|problem|message|failure)|\b(?:is|are) gone\b/i;
const SUPPOSES = /\b(?:if|whether)\b|\?$/i;

/** The comment says that what was reported holds for the version that it names: it still fails there, or ran there all along. */
export function carriesEvidence({ origin, sentences }: Post): boolean {
  if (origin !== "comment" || sentences.some(({ text }) => ANOTHER_FAULT.test(text))) return false;
  return sentences.some(({ text }) => (PERSISTS.test(text) || CORRECTS.test(text)) && !SUPPOSES.test(text));
}
