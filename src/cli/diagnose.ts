import type { Advice } from "../advice/advice.js";
import { withItems } from "../advice/advice.js";
import type { Background } from "../advice/advise.js";
import { advise, diagnoseOptions } from "../advice/advise.js";
import { shortened } from "../advice/origin/find.js";
import type { Repository } from "../advice/repository.js";
import { commentFor } from "../comment/advice.js";
import { closestLines } from "../comment/replies.js";
import { withoutControls } from "../common/controls.js";
import type { Knowledge } from "../knowledge/knowledge.js";
import { reportOf } from "../matchers/diagnose.js";
import { explain } from "../matchers/explain.js";
import { follows } from "../report/templates.js";
import type { IssueText } from "../report/types.js";
import { type LocalClones, openClones } from "./clones.js";
import { describeExplanations } from "./explanation.js";
import { readInput } from "./input.js";
import { checkedRepo, issueSchema, issueTextOf } from "./issue.js";
import { parseIssues } from "./issue-json.js";
import { diagnosisJson } from "./json.js";
import { checkedEntries, localRepository } from "./own-knowledge.js";
import { issueRefOf, readReportFile } from "./source.js";
import { forTerminal, print } from "./terminal.js";

interface Options {
  repo?: string;
  knowledge?: string;
  clone?: string[];
  json?: boolean;
  jsonl?: boolean;
  explain?: boolean;
}

/** A report, and where it was filed. */
export interface Subject {
  text: IssueText;
  repository: Repository;
  background?: Background;
  /** The bot asks a maintainer nothing. */
  byMaintainer?: boolean;
}

export async function run(source: string, options: Options): Promise<void> {
  checkedRepo(options.repo);
  const clones = await openClones(options.clone);
  if (options.jsonl) return runLines(source, options, clones);
  const { advice, comment, explanations, json } = await answerSource(source, options, clones);
  if (options.json) return print(JSON.stringify(json, null, 2));
  print(comment ? forTerminal(comment) : silence(advice));
  for (const lines of closestLines(advice.diagnosis)) print(`\n${forTerminal(lines)}`);
  if (explanations) print(`\n${describeExplanations(advice.diagnosis.packs, explanations)}`);
}

/** Stops at the first bad line, so that the lines out always pair up with the lines in. */
async function runLines(source: string, options: Options, clones: LocalClones): Promise<void> {
  const { name, text } = await readInput(source);
  const repository = localRepository(options.knowledge);
  for (const issue of parseIssues(text, name, issueSchema)) {
    const { json } = await answer({ text: issueTextOf(issue), repository }, options, clones);
    print(JSON.stringify(json));
  }
}

async function answerSource(source: string, options: Options, clones: LocalClones): ReturnType<typeof answer> {
  const ref = issueRefOf(source);
  if (!ref)
    return answer(
      { text: await readReportFile(source), repository: localRepository(options.knowledge) },
      options,
      clones,
    );
  const given = checkedEntries(options.knowledge);
  const { liveSubject, withLiveIssue } = await import("./live-issue.js");
  return withLiveIssue(ref, async (context) => answer(await liveSubject(ref, given, context), options, clones));
}

async function answer(
  { text, repository, background = {}, byMaintainer }: Subject,
  options: Options,
  clones: LocalClones,
) {
  // A log that is diagnosed in a checkout may be any program's, but a report on the checkout's bug form is its own.
  const isAtHome = () => options.clone || followsBugForm(text, repository.profile.knowledge());
  const repo = options.repo ?? text.repo ?? (isAtHome() ? clones.repo : undefined);
  const all = await advise(
    { ...text, repo },
    { ...repository, git: clones.about(repo) },
    { ...background, withClosest: !options.json && !options.jsonl },
  );
  const advice = byMaintainer ? withItems(all, { questions: [] }) : all;
  const comment = commentFor(advice);
  const { settings, knowledge } = repository.profile;
  const explanations = options.explain
    ? explain(advice.text, knowledge(), diagnoseOptions(settings, background))
    : undefined;
  const json = diagnosisJson({ ...advice.diagnosis, missing: advice.items.questions }, comment);
  return { advice, comment, explanations, json: { ...json, explain: explanations } };
}

function followsBugForm(text: IssueText, knowledge: Knowledge): boolean {
  const forms = knowledge.ownTemplates?.forms.filter(({ type }) => type === "bug") ?? [];
  return forms.some(({ fields }) => follows(reportOf(shortened(text), knowledge), fields));
}

function silence({ diagnosis: { packs, versions }, files: { unread } }: Advice): string {
  const read = Object.values(versions).map(({ label, version, raw }) => `${label} ${version ?? raw}`);
  const lines = [
    packs.length > 0
      ? "No known cause matches."
      : "No known cause matches, and no known project shows. Name it with --repo.",
    ...(read.length > 0 ? [`Read: ${read.join(", ")}.`] : []),
    ...unread.map((file) => `Not read: ${file}`),
  ];
  return withoutControls(lines.join("\n"));
}
