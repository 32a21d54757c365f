import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure, messageOf } from "../common/errors.js";
import { FORMS_FOLDER, isBugForm, isTemplate, parseIssueForms } from "../knowledge/issue-forms.js";
import type { Profile } from "../settings/config.js";
import { filesOf } from "../web/files.js";
import { GENERATOR } from "../web/pages/layout.js";
import { siteOf, type Tracker } from "../web/site.js";
import { openClones } from "./clones.js";
import { checkedRepo } from "./issue.js";
import { counted } from "./knowledge/folder.js";
import { localRepository } from "./own-knowledge.js";
import { print } from "./terminal.js";

interface Options {
  out: string;
  repo?: string;
  knowledge?: string;
}

export async function run({ out, repo, knowledge }: Options): Promise<void> {
  const name = checkedRepo(repo) ?? (await openClones()).repo;
  const { profile } = localRepository(knowledge);
  const tracker = trackerOf(name, profile);
  const site = siteOf(profile, tracker);
  const files = filesOf(site);
  try {
    write(files, out);
  } catch (error) {
    throw new Failure(`--out ${out}: ${messageOf(error)}`);
  }
  print(`Wrote ${join(out, "index.html")}, with ${counted(site.entries.length, "entry", "entries")}.`);
  const warning = warningAbout(tracker);
  if (warning) console.error(warning);
}

function trackerOf(repo: string | undefined, { own }: Profile): Tracker | undefined {
  const server = (process.env.GITHUB_SERVER_URL || "https://github.com").replace(/\/$/, "");
  return repo
    ? { repo, url: `${server}/${repo}`, bugForm: parseIssueForms(own.filter(isTemplate)).find(isBugForm) }
    : undefined;
}

function warningAbout(tracker: Tracker | undefined): string | undefined {
  if (!tracker) return "The page links to no bug form: name the repository with --repo.";
  const form = tracker.bugForm;
  if (!form) return `No bug form was found in ${FORMS_FOLDER}, so the page links to a blank issue.`;
  if (form.body !== undefined || form.fields.some(({ id, type }) => id && type === "textarea")) return undefined;
  return `${FORMS_FOLDER}/${form.file}: a link can fill in only fields that have an id, so reporters must copy the excerpt.`;
}

/** Replaces an earlier build, and leaves everything else in the folder alone. */
function write(files: Map<string, string>, out: string): void {
  const isOurs = (path: string) => readFileSync(path, "utf8").includes(GENERATOR.markup);
  const index = join(out, "index.html");
  const taken = [...files.keys()].filter((path) => path !== ".nojekyll").find((path) => existsSync(join(out, path)));
  if (taken && !(existsSync(index) && isOurs(index))) throw new Error(`${taken} is there, and dejabug didn't write it`);

  for (const path of pathsIn(join(out, "entries"), /\.html$/).filter(isOurs)) rmSync(path);
  for (const [path, content] of files) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), content);
  }
}

function pathsIn(folder: string, pattern: RegExp): string[] {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}
