import { isAnalysed, needsNoEvidence } from "../report/intent.js";
import { isTyped } from "../report/report.js";
import { labelOf } from "../report/templates.js";
import type { Post, Report } from "../report/types.js";
import { valueAfterLabel } from "../report/versions/labels.js";
import type { MatchInput } from "./match-entry.js";
import type { Missing } from "./types.js";

const NUMBER = /(?<![\w.])(?:v(\d+\.\d+(?:\.\d+)?)|(\d+\.\d+\.\d+))(?!\.?\d)/g;
const REVISION =
  /\b(?:main|master|head|latest) (?:branch|commit|release|version)\b|\b(?:on|from|latest) (?:main|master)\b/i;

/** No release holds the project's tests, build or website. */
const UNRELEASED =
  /\b(?:tests?|testgrid|e2e|ci|\w*lint(?:er)?|makefile|dependabot|renovate|docs?|documentation|readme|(?:web)?site|links?|typos?|discussion|tracker|umbrella)\b|\w\.(?:io|com|org|dev)(?![\w/.])/i;

/** Where no pack says what to ask: the version that the bug form asks for, if the report gives no hint of it. */
export function versionQuestion(report: Report, { project, periods }: MatchInput): Missing[] {
  const { versionField, vocabulary } = project;
  const id = vocabulary.project?.id;
  if (!versionField || !id || report.type !== "bug" || isAnalysed(report) || needsNoEvidence(report)) return [];

  if (report.posts.some(({ origin, lines }) => origin === "title" && UNRELEASED.test(lines[0]?.text ?? ""))) return [];

  const { versions } = periods.at(-1) ?? periods[0];
  const others = Object.values(versions).flatMap(({ version }) => version ?? []);
  const hints = (post: Post) => fillsIn(post, labelOf(versionField.label)) || mayNameIt(post, others);
  if (versions[id] || report.posts.filter(isTyped).some(hints)) return [];
  const what = `The version of ${project.labelOf(id)} that you run`;
  return [{ id: "project-version", what, command: versionField.command ?? null }];
}

/** "main" and "n/a" are answers too. */
function fillsIn({ lines }: Post, label: string): boolean {
  return lines.some(
    ({ text, section }) => section === label && /[\p{L}\d]/u.test(valueAfterLabel(text, label) ?? text),
  );
}

/** Without the project's tags, a bare number isn't read as its version, but a maintainer would know it. */
function mayNameIt({ sentences }: Post, others: string[]): boolean {
  return sentences.some(
    ({ text }) =>
      REVISION.test(text) ||
      [...text.matchAll(NUMBER)].some(([, tagged, bare]) => !others.includes(tagged ?? bare ?? "")),
  );
}
