import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundledKnowledge, readFolder } from "../adapters/files/knowledge.js";
import { offlineRepository } from "../adapters/files/repository.js";
import { advise } from "../advice/advise.js";
import { Failure, messageOf } from "../common/errors.js";
import type { IssueRef } from "../common/references.js";
import { type ResolvedIssue, resolvedSchema } from "../history/archive.js";
import { findEntry, idOfFile } from "../knowledge/knowledge.js";
import { reporterText } from "../triage/thread/reporter-text.js";
import { entryText, idOf } from "../workflows/learn/draft.js";
import { type DraftInput, draftEntry } from "../workflows/learn/facts.js";
import { type LocalClones, openClones } from "./clones.js";
import { readInput } from "./input.js";
import { checkedRepo } from "./issue.js";
import { isIssueJson, parseIssue } from "./issue-json.js";
import { issueRefOf } from "./source.js";
import { print } from "./terminal.js";

interface Options {
  out: string;
  repo?: string;
  clone?: string[];
  json?: boolean;
}

const LOG_NAME = /\.log(?:\.gz)?$/i;

export async function run(source: string, options: Options): Promise<void> {
  checkedRepo(options.repo);
  const ref = issueRefOf(source);
  const clones = await openClones(options.clone);
  const { input, draft } = ref
    ? await fromGitHub(ref, clones)
    : await learnFrom(await inputOfFile(source, options.repo, options.clone && clones.repo), clones);
  if ("reason" in draft) throw new Failure(`no draft: ${draft.reason}`);

  try {
    mkdirSync(options.out, { recursive: true });
    const present = readFolder(options.out).map(({ path }) => idOfFile(path));
    const id = idOf(draft, (each) => present.includes(each) || findEntry(input.knowledge, each) !== undefined);
    const path = join(options.out, `${id}.yml`);
    writeFileSync(path, entryText(draft), { flag: "wx" });
    print(options.json ? JSON.stringify({ id, path }) : path);
  } catch (error) {
    throw new Failure(`can't write to ${options.out}: ${messageOf(error)}`);
  }
  const matched = draft.matched?.map(({ number }) => `#${number}`).join(" ");
  if (matched) console.error(`It would also have matched ${matched}.`);
  console.error(`Edit its title, cause and fix, then run: dejabug knowledge check ${options.out}`);
}

async function learnFrom(input: DraftInput, clones: LocalClones) {
  const { repo } = input.thread;
  return { input, draft: await draftEntry({ ...input, git: clones.about(repo) }) };
}

async function fromGitHub(ref: IssueRef, clones: LocalClones): ReturnType<typeof learnFrom> {
  const [{ draftInputOf }, { withLiveIssue }] = await Promise.all([
    import("../workflows/learn/from-github.js"),
    import("./live-issue.js"),
  ]);
  return withLiveIssue(ref, async (context) => learnFrom(await draftInputOf(ref, context), clones));
}

async function inputOfFile(source: string, repo: string | undefined, cloned: string | undefined): Promise<DraftInput> {
  const { name, text } = await readInput(source);
  const read: ResolvedIssue = isIssueJson(text, name)
    ? parseIssue(text, name, resolvedSchema)
    : resolvedSchema.parse({ body: text });
  const thread = { ...read, repo: repo ?? read.repo ?? cloned };
  // In a log nothing is prose, fenced or not.
  const report = LOG_NAME.test(name) ? { repo, title: "", body: "", files: [{ name, text }] } : reporterText(thread);
  const { diagnosis } = await advise(report, offlineRepository());
  const nothing = async () => undefined;
  return { thread, report, knowledge: bundledKnowledge(), diagnosis, past: nothing, closing: nothing };
}
