import type { Ask, Pack } from "../knowledge/pack.js";
import { hasQuietLog, isAnalysed, isThin, needsNoEvidence, showsError } from "../report/intent.js";
import { isTyped } from "../report/report.js";
import { follows, isRequest } from "../report/templates.js";
import type { Post, Report } from "../report/types.js";
import { waivedIn } from "../report/versions/labels.js";
import { evaluate, holdsAny } from "./conditions/index.js";
import type { Match, MatchInput } from "./match-entry.js";
import { serves } from "./packs.js";
import { isSpecific } from "./rank.js";
import type { DiagnoseOptions, Missing } from "./types.js";
import { versionQuestion } from "./version-question.js";

const MAX_ASKS = 5;
const MAX_EVIDENCE = 3;
/** The comment shows no more findings than this. */
const LEADING = 3;
const HOLDS_TEXT =
  /^https?:\/\/(?:gist\.github(?:usercontent)?\.com|pastebin\.com|paste\.|dpaste\.|github\.com\/(?:user-attachments|[^/]+\/[^/]+)\/files\/)|\.(?:log|txt|gz|zip)(?:\?|$)/i;
const GRAPH = /\b(?:graphs?|dashboards?|grafana|plots?)\b/i;
const SCREENSHOT_TEXT: Missing = {
  id: "screenshot-text",
  what: "The text in your screenshots, pasted as text, so that it can be searched",
  command: null,
};

/** What would change the answer, and isn't in the report. */
export function missingOf(
  report: Report,
  matches: Match[],
  input: MatchInput,
  repo: string | undefined,
  { askWithoutPack }: DiagnoseOptions,
): Missing[] {
  if (isRequest(report.type) || report.isTask) return [];
  const { project } = input;
  const causes = matches.filter(({ entry }) => entry.kind !== "noise").slice(0, LEADING);
  const settled = causes.filter((match) => match.confidence === "likely" && isSpecific(match));
  const forVerdicts = settled.flatMap(({ verdict, release }) =>
    [...project.asks].flatMap(([id, { component }]) =>
      verdict === "version-unknown" && component === release?.component ? id : [],
    ),
  );
  const isAtHome = project.packs.some((pack) => isHome(pack, report, repo));
  const needs = isAtHome ? project.packs.flatMap((pack) => pack.needs) : [];
  const evidence = settled.length > 0 ? [] : lackingEvidence(report, causes, needs, input);

  // Other versions are worth having, but not worth a comment.
  const versions =
    evidence.length > 0
      ? needs.filter((id) => project.asks.get(id)?.component && !evidence.some((ask) => ask.id === id))
      : [];
  const wantsVersion = settled.length === 0 || settled.some(({ verdict }) => verdict === "version-unknown");
  const hasPack = project.packs.some((pack) => serves(pack, repo) && pack.needs.length > 0);
  const fromForm = askWithoutPack && !hasPack && wantsVersion ? versionQuestion(report, input) : [];
  const room = Math.max(forVerdicts.length, MAX_ASKS - evidence.length);
  return [...[...fromForm, ...lacking([...forVerdicts, ...versions], report, input)].slice(0, room), ...evidence];
}

/** The entry knows best what would settle it, then the symptom. Only a thin report gets the pack's general questions. */
function lackingEvidence(report: Report, causes: Match[], needs: string[], input: MatchInput): Missing[] {
  const [first] = causes;
  const hasError = showsError(report);
  // With an error or a question there is enough to answer, unless a checklist says that only the symptom is known.
  if (isAnalysed(report) || ((hasError || needsNoEvidence(report)) && !first?.entry.fallback)) return [];
  // The reporter can tell at once whether intended behaviour is what they see.
  if (first?.entry.kind === "by-design" && isSpecific(first) && !isThin(report)) return [];

  const { project, context } = input;
  const defaultLogs = needs.filter((id) => !project.asks.get(id)?.component);
  const symptoms = [...context.symptoms].filter(
    ([symptom]) => needs.length > 0 && evaluate({ symptom }, context).truth,
  );
  const isVague = report.type === "bug" && symptoms.length === 0 && (isThin(report) || context.symptoms.size === 0);
  const general = isVague ? defaultLogs : symptoms.flatMap(([, { ask = [] }]) => ask);
  const wanted = first && (first.entry.ask.length > 0 || (isSpecific(first) && !isVague)) ? first.entry.ask : general;

  const isLogUseless = hasError || hasQuietLog(report);
  const missing = lacking(
    wanted.filter((id) => !(isLogUseless && defaultLogs.includes(id))),
    report,
    input,
  );
  const isFault = report.type === "bug" || wanted.length > 0;
  const wantsText = isFault && needs.length + wanted.length > 0 && hasOnlyPictures(report);
  return [...missing.slice(0, MAX_EVIDENCE), ...(wantsText ? [SCREENSHOT_TEXT] : [])];
}

function lacking(ids: string[], { posts }: Report, { project, periods, context }: MatchInput): Missing[] {
  const { versions } = periods.at(-1) ?? periods[0];
  function isLacking({ component, attachable, given, "self-hosted": selfHosted }: Ask): boolean {
    if (selfHosted && context.managed) return false;
    if (component)
      return !versions[component] && !posts.some((post) => waivedIn(post, project.vocabulary).includes(component));
    return !(attachable && posts.some(isOrLinksFile)) && !holdsAny(given, context);
  }
  return [...new Set(ids)].flatMap((id) => {
    const ask = project.asks.get(id);
    return ask && isLacking(ask) ? [{ id, what: ask.what, command: ask.command ?? null }] : [];
  });
}

/** A report that only mentions a project, in some other tracker, isn't asked for that project's logs. */
function isHome(pack: Pack, report: Report, repo: string | undefined): boolean {
  if (repo === undefined || serves(pack, repo)) return true;
  return pack.templates.some(({ type, fields }) => type === "bug" && follows(report, fields));
}

function isOrLinksFile({ origin, links }: Post): boolean {
  return origin === "file" || links.some((link) => HOLDS_TEXT.test(link));
}

/** A graph has no text to paste. */
function hasOnlyPictures({ posts }: Report): boolean {
  const hasLog = posts.filter(isTyped).some(({ records }) => records.some(({ format }) => format !== "text"));
  const showsText = ({ images, sentences }: Post) =>
    images.length > 0 && !sentences.some(({ text }) => GRAPH.test(text));
  return !hasLog && posts.some((post) => !isTyped(post) || showsText(post));
}
