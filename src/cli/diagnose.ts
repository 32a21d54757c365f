import type { Advice } from "../advice/advice.js";
import { withItems } from "../advice/advice.js";
import type { Background } from "../advice/advise.js";
import { advise, diagnoseOptions } from "../advice/advise.js";
import type { Repository } from "../advice/repository.js";
import { commentFor } from "../comment/advice.js";
import { withoutControls } from "../common/controls.js";
import { explain } from "../matchers/explain.js";
import type { IssueText } from "../report/types.js";
import { describeExplanations } from "./explanation.js";
import { readInput } from "./input.js";
import { checkedRepo } from "./issue.js";
import { diagnosisJson } from "./json.js";
import { checkedEntries, localRepository } from "./own-knowledge.js";
import { issueRefOf, issueTextOf, readReportFile } from "./source.js";
import { forTerminal, print } from "./terminal.js";

interface Options {
  repo?: string;
  knowledge?: string;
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
  if (options.jsonl) return runLines(source, options);
  const { advice, comment, explanations, json } = await answerSource(source, options);
  if (options.json) return print(JSON.stringify(json, null, 2));
  print(comment ? forTerminal(comment) : silence(advice));
  if (explanations) print(`\n${describeExplanations(advice.diagnosis.packs, explanations)}`);
}

/** Stops at the first bad line, so that the lines out always pair up with the lines in. */
async function runLines(source: string, options: Options): Promise<void> {
  const { name, text } = await readInput(source);
  const repository = localRepository(options.knowledge);
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === "") continue;
    const { json } = await answer({ text: issueTextOf(line, `${name}, line ${index + 1}`), repository }, options);
    print(JSON.stringify(json));
  }
}

async function answerSource(source: string, options: Options): ReturnType<typeof answer> {
  const ref = issueRefOf(source);
  if (!ref)
    return answer({ text: await readReportFile(source), repository: localRepository(options.knowledge) }, options);
  const given = checkedEntries(options.knowledge);
  const { liveSubject, withLiveIssue } = await import("./live-issue.js");
  return withLiveIssue(ref, async (context) => answer(await liveSubject(ref, given, context), options));
}

async function answer({ text, repository, background = {}, byMaintainer }: Subject, options: Options) {
  const all = await advise({ ...text, repo: options.repo ?? text.repo }, repository, background);
  const advice = byMaintainer ? withItems(all, { questions: [] }) : all;
  const comment = commentFor(advice);
  const { settings, knowledge } = repository.profile;
  const explanations = options.explain
    ? explain(advice.text, knowledge(), diagnoseOptions(settings, background))
    : undefined;
  const json = diagnosisJson({ ...advice.diagnosis, missing: advice.items.questions }, comment);
  return { advice, comment, explanations, json: { ...json, explain: explanations } };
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
