import { Failure } from "../../common/errors.js";
import { isRequest } from "../../report/templates.js";
import { projectCodeOf } from "../../source/codebase.js";
import { cluesIn } from "../../source/origin/locate.js";
import { loggedRevision, revisionOf } from "../../source/revision.js";
import type { Advisor, AdvisorInput } from "../advisor.js";
import { likelyCause } from "../causes/findings.js";
import type { Repository } from "../repository.js";
import type { Span } from "../section.js";
import { type Origin, originAt, originSchema, shortReport, versionsWithTags } from "./find.js";

const OPENINGS: Record<Origin["kind"], string> = {
  task: "The task is defined in ",
  template: "The template that fails is ",
  stack: "The stack trace leads to ",
  message: "The message comes from ",
};

/** Where the report's output comes from, at the reporter's version. */
export const origin: Advisor<Origin> = {
  isOn: (settings) => settings.source,
  onlyAccompanies: true,

  gather: (input, repository) =>
    // A clone can be deleted or too slow, and no answer depends on it.
    findOrigin(input, repository).catch((error) => (error instanceof Failure ? "unavailable" : Promise.reject(error))),

  present: (items) => ({
    section: items.map((each) => ({ type: "paragraph", spans: originSpans(each) })),
    warrantsComment: false,
  }),

  schema: originSchema,
};

async function findOrigin(input: AdvisorInput, repository: Repository): Promise<Origin[] | "unavailable"> {
  const { text, diagnosis, issue } = input;
  if (likelyCause(diagnosis) || isRequest(diagnosis.type)) return [];
  if (!repository.git) return "unavailable";
  const report = shortReport(text, repository);
  const clues = cluesIn(report);
  if (clues.length === 0) return [];
  const project = await projectCodeOf(text.repo, diagnosis, repository.profile.knowledge(), repository.git);
  if (!project) return "unavailable";

  const { component, own } = project;
  const version =
    diagnosis.versions[component] ?? (await versionsWithTags(input, project, repository)).versions[component];
  const revision = (await revisionOf(own.git, version, issue?.createdAt)) ?? (await loggedRevision(own.git, report));
  const found = revision && !revision.assumed ? await originAt(revision, clues, project, issue?.url) : undefined;
  return found ? [found] : [];
}

export function originSpans({ kind, repo, url, path, line, ref, inLibrary }: Origin): Span[] {
  const place = `${path}:${line}`;
  const where: Span[] = inLibrary ? [" of ", { plain: repo ?? "" }, ", as pinned in "] : [" at "];
  return [OPENINGS[kind], url ? { link: place, url } : { plain: place }, ...where, { plain: ref }, "."];
}
