import { advise } from "../../advice/advise.js";
import type { Repository } from "../../advice/repository.js";
import { type Knowledge, knowledgeOf } from "../../knowledge/knowledge.js";
import { diagnose } from "../../matchers/diagnose.js";
import { withoutBystanders } from "../../report/page.js";
import type { AttachedText } from "../../report/types.js";
import type { Site } from "../site.js";
import { answerHtml, reportHtml, statusOf } from "./answer-html.js";
import { bugReportOf } from "./bug-report.js";
import { excerptOf } from "./excerpt.js";
import { matchingLines } from "./matching-lines.js";
import { type VersionField, versionFields } from "./version-fields.js";

export interface Question {
  text: string;
  files: AttachedText[];
  /** What the reporter has typed over the versions that were read, by component. */
  versions: Record<string, string>;
}

export interface Answer {
  /** One line, which a screen reader announces. */
  status: string;
  /** Safe markup, by the id of the element that shows it. */
  html: Record<"answer" | "lines" | "report", string>;
  versions: VersionField[];
}

/** Answers as the bot would, from a `Repository` that can read nothing but the site's own data. */
export function answererFor(site: Site): (question: Question) => Promise<Answer> {
  const { packs, entries, ownLines, ownTemplates, settings, tracker } = site;
  const knowledge: Knowledge = { ...knowledgeOf({ packs, entries }), ownLines, ownTemplates };

  return async ({ text, files, versions: corrected }) => {
    const repository: Repository = {
      profile: { settings, own: [], knowledge: () => knowledge },
      diagnose: async ({ issue, options }) => diagnose(issue, knowledge, { ...options, versions: corrected }),
    };
    const report = { repo: tracker?.repo, title: "", body: withoutBystanders(text), files };
    const advice = await advise(report, repository, { withClosest: true });
    const versions = versionFields(advice.diagnosis, knowledge, tracker?.repo, corrected);
    const bugReport = tracker && bugReportOf(tracker, versions, excerptOf(report, knowledge));
    return {
      status: statusOf(advice),
      html: {
        answer: answerHtml(advice, knowledge).markup,
        lines: matchingLines(advice).markup,
        report: bugReport ? reportHtml(bugReport, advice).markup : "",
      },
      versions,
    };
  };
}
