import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { readFile } from "../../adapters/files/knowledge.js";
import { offlineRepository } from "../../adapters/files/repository.js";
import { Failure, messageOf } from "../../common/errors.js";
import { describeProblem } from "../../knowledge/yaml.js";
import { checkNames } from "../../settings/parse.js";
import { scoreLinks } from "../../workflows/backtest/links.js";
import { type Replayed, replay } from "../../workflows/backtest/replay.js";
import { summarise } from "../../workflows/backtest/summary.js";
import { openClones } from "../clones.js";
import { checkedRepo } from "../issue.js";
import { diagnosisJson } from "../json.js";
import { checkedEntries, checkedSettings, localRepository, templatesInClone } from "../own-knowledge.js";
import { startProgress } from "../progress.js";
import { print } from "../terminal.js";
import { readExport } from "./export.js";
import { reportPage } from "./page/page.js";
import { summaryText } from "./text.js";

interface Options {
  repo?: string;
  knowledge?: string;
  settings?: string;
  clone?: string[];
  html?: string;
  jsonl?: boolean;
}

const REPOSITORY = /^(?:https:\/\/[^/]+\/)?(?<owner>[\w-]+)\/(?<repo>[\w.-]+)\/?$/;
const EXPORT_NAME = /\.(?:jsonl?|ndjson|gz)$/i;

export async function run(source: string, options: Options): Promise<void> {
  checkedRepo(options.repo);
  // A broken entry is reported before a long download.
  const own = checkedEntries(options.knowledge);
  const settings = options.settings === undefined ? undefined : checkedSettings(options.settings);
  const clones = await openClones(options.clone);
  async function repositoryOf(repo: string | undefined) {
    if (clones.isCheckoutOf(repo)) return localRepository(options.knowledge, settings);
    const templates = options.clone ? await templatesInClone(await clones.about(repo)(repo)) : [];
    return offlineRepository([...own, ...templates], settings);
  }

  const { owner, repo } = (!existsSync(source) && !EXPORT_NAME.test(source) && REPOSITORY.exec(source)?.groups) || {};
  const { issues, replaySource } =
    owner && repo
      ? await (await import("./live.js")).download({ owner, repo }, options.repo, own, settings)
      : await readExport(source, options.repo, repositoryOf);

  const repository = { ...replaySource.repository, git: clones.about(replaySource.repo) };
  const unknown = options.settings ? checkNames(readFile(options.settings), repository.profile.knowledge()) : [];
  for (const problem of unknown) console.error(`Skipped ${describeProblem(problem)}`);

  const results: Replayed[] = [];
  const progress = startProgress();
  for await (const result of replay(issues, { ...replaySource, repository })) {
    const { issue, diagnosis, comment, related } = result;
    results.push(result);
    if (options.jsonl) print(JSON.stringify({ number: issue.number, ...diagnosisJson(diagnosis, comment), related }));
    progress.show(`Replayed ${results.length} of ${issues.length} issues`);
  }
  progress.end();
  if (options.jsonl && options.html === undefined) return;

  const name = replaySource.repo ?? basename(source);
  const links = await scoreLinks(results, issues, { ...replaySource, repository });
  const summary = summarise(results, links, replaySource);
  if (!options.jsonl) print(summaryText(name, summary));
  if (options.html !== undefined) await save(options.html, reportPage(name, summary, results));
}

async function save(path: string, page: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, page);
  } catch (error) {
    throw new Failure(`can't write ${path}: ${messageOf(error)}`);
  }
  console.error(`Wrote ${path}`);
}
