import { bundledKnowledge } from "../../adapters/files/knowledge.js";
import { FORMS_FOLDER, parseIssueForms, purposeOf } from "../../knowledge/issue-forms.js";
import { templatesOf } from "../../knowledge/own-templates.js";
import { serves } from "../../matchers/packs.js";
import { projectFieldOf } from "../../matchers/version-field.js";
import type { Purpose } from "../../report/templates.js";
import { counted } from "../knowledge/folder.js";
import type { Survey } from "./survey.js";

const PURPOSES: Record<Purpose, string> = {
  bug: "bug reports",
  feature: "feature requests, never asked for anything",
  docs: "docs requests, never asked for anything",
  task: "the project's own work, never asked for anything",
  other: "something else",
};

/** Headings, each with its lines. */
export function describeSurvey(survey: Survey): [string, string[]][] {
  return [
    ["Issue templates", templateLines(survey)],
    ["Version field", [versionLine(survey)]],
    ["Release tags", [releaseLine(survey)]],
    ["Overlaps", overlapLines(survey)],
  ];
}

function templateLines({ templates }: Survey): string[] {
  if (templates.length === 0) return [`None in ${FORMS_FOLDER}. Labels and titles say which issues are bug reports.`];
  const nameOf = (path: string) => path.replace(/^.*\//, "");
  const width = Math.max(...templates.map(({ path }) => nameOf(path).length));
  return templates.map((file) => {
    const [form] = parseIssueForms([file]);
    return `${nameOf(file.path).padEnd(width)}  ${form ? PURPOSES[purposeOf(form)] : "not a valid template, so passed over"}`;
  });
}

function versionLine({ templates, repo }: Survey): string {
  const pack = bundledKnowledge().packs.find((each) => serves(each, repo));
  if (pack) return `The bundled pack ${pack.id} says how versions are read, and what to ask for.`;
  const field = projectFieldOf(templatesOf(parseIssueForms(templates)).versionFields, repo);
  if (!field) return `None found. Add a field called "${repo?.split("/")[1] ?? "App"} version" to the bug template.`;
  return `"${field.label}", ${field.command ? `from \`${field.command}\`` : "which suggests no command"}`;
}

function releaseLine({ releases }: Survey): string {
  const newest = releases.at(-1);
  if (!newest)
    return "None like v1.2.3 or 1.2.3 in this checkout. Without them, no answer can name the release of a fix.";
  return `${counted(releases.length, "release", "releases")}, up to ${newest.tag}`;
}

function overlapLines({ staleBots, prow }: Survey): string[] {
  const lines = [
    ...staleBots.map((path) => `${path} already handles stale issues.`),
    ...(prow ? [`${prow} suggests Prow, whose triage robot handles stale issues.`] : []),
  ];
  return lines.length > 0
    ? [...lines, "dejabug's `stale` setting is off. To use it instead, see docs/stale.md in its manual."]
    : ["No stale workflow, and no sign of Prow."];
}
