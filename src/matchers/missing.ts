import type { Ask, Pack } from "../knowledge/pack.js";
import { isTyped } from "../report/report.js";
import { follows, isRequest } from "../report/templates.js";
import type { Post, Report } from "../report/types.js";
import { waivedIn } from "../report/versions/labels.js";
import { holdsAny } from "./conditions/index.js";
import type { Match, MatchInput } from "./match-entry.js";
import { serves } from "./packs.js";
import { isSpecific } from "./rank.js";
import type { Missing } from "./types.js";

const MAX_ASKS = 5;
/** The asks of this many findings, as the comment shows no more. */
const LEADING = 3;
const HOLDS_TEXT =
  /^https?:\/\/(?:gist\.github(?:usercontent)?\.com|pastebin\.com|paste\.|dpaste\.|github\.com\/(?:user-attachments|[^/]+\/[^/]+)\/files\/)|\.(?:log|txt|gz|zip)(?:\?|$)/i;
const ERROR_WORD = /\b(?:error|failed|fatal|exception|panic|traceback)\b/i;
const GRAPH = /\b(?:graphs?|dashboards?|grafana|plots?)\b/i;
const SCREENSHOT_TEXT: Missing = {
  id: "screenshot-text",
  what: "The text in your screenshots, pasted as text, so that it can be searched",
  command: null,
};

/** What would settle the report, and isn't in it. */
export function missingOf(report: Report, matches: Match[], input: MatchInput, repo: string | undefined): Missing[] {
  if (isRequest(report.type)) return [];
  const { project } = input;
  const causes = matches.filter(({ entry }) => entry.kind !== "noise").slice(0, LEADING);
  const settled = causes.filter((match) => match.confidence === "likely" && isSpecific(match));
  const forVerdicts = (settled.length > 0 ? settled : causes).flatMap(({ verdict, release }) =>
    [...project.asks].flatMap(([id, { component }]) =>
      verdict === "version-unknown" && component === release?.component ? id : [],
    ),
  );
  if (settled.length > 0) return lacking(forVerdicts, report, input);

  const isFault = report.type === "bug" || causes.length > 0;
  const isAtHome = project.packs.some((pack) => isHome(pack, report, repo));
  const needs = isFault && isAtHome ? project.packs.flatMap((pack) => pack.needs) : [];
  const forSymptoms = causes.flatMap(({ entry }) => entry.ask);
  const isSideVersion = (id: string) =>
    ![undefined, project.vocabulary.project?.id].includes(project.asks.get(id)?.component);
  const general = needs.filter((id) => {
    if (isSideVersion(id)) return !causes.some(isSpecific);
    // An entry knows better which log tells about its symptom, and any pasted error is a start.
    return project.asks.get(id)?.component || (forSymptoms.length === 0 && !showsError(report));
  });

  const missing = lacking([...forVerdicts, ...general, ...forSymptoms], report, input);
  const wantsText = needs.length + forSymptoms.length > 0 && hasOnlyPictures(report);
  if (wantsText) return [...missing.slice(0, MAX_ASKS - 1), SCREENSHOT_TEXT];
  // Another component's version alone isn't worth a comment.
  return causes.length === 0 && missing.every(({ id }) => isSideVersion(id)) ? [] : missing.slice(0, MAX_ASKS);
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

function showsError({ posts }: Report): boolean {
  return posts
    .filter(isTyped)
    .some(
      ({ records, lines }) =>
        records.some(({ level, format }) => level === "error" || format === "json") ||
        lines.some(({ text, fenced }) => fenced && ERROR_WORD.test(text)),
    );
}

/** A graph has no text to paste. */
function hasOnlyPictures({ posts }: Report): boolean {
  const hasLog = posts.filter(isTyped).some(({ records }) => records.some(({ format }) => format !== "text"));
  const showsText = ({ images, sentences }: Post) =>
    images.length > 0 && !sentences.some(({ text }) => GRAPH.test(text));
  return !hasLog && posts.some((post) => !isTyped(post) || showsText(post));
}
