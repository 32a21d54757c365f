import { LRUCache } from "lru-cache";
import { includesName } from "../../common/names.js";
import type { RepoRef } from "../../common/references.js";
import { fullName } from "../../common/references.js";
import { MINUTE } from "../../common/time.js";
import { formsAmong, isFormsFolder } from "../../knowledge/issue-forms.js";
import { parseFolder } from "../../knowledge/knowledge.js";
import type { KnowledgeFile, Parsed, Problem } from "../../knowledge/yaml.js";
import { OWN_FOLDER, type RepoConfig } from "../../settings/config.js";
import { checkNames } from "../../settings/parse.js";
import { knowledgeWith } from "../files/knowledge.js";
import type { Connection } from "./client.js";
import { type Listing, listFolder, readText } from "./files.js";
import { readSettings } from "./settings.js";

const KEPT = 10 * MINUTE;

interface Cached {
  readAt: number;
  config: Promise<RepoConfig>;
  /** The repositories whose files it rests on; unknown until it is read. */
  sources?: string[];
}

/** Each repository's settings, own entries and issue templates. A failure to read them is thrown, and never passes for "no file". */
export class RepoConfigs {
  readonly #cache = new LRUCache<string, Cached>({ max: 5_000 });
  // Both by content hash, so that a refresh fetches only the files that changed.
  readonly #listings = new LRUCache<string, Listing>({ max: 1_000 });
  readonly #texts = new LRUCache<string, Parsed<string>>({
    maxSize: 16_000_000,
    sizeCalculation: (text) => 100 + ("value" in text ? text.value.length : 0),
  });

  get(repo: RepoRef, connection: Connection): Promise<RepoConfig> {
    const key = fullName(repo).toLowerCase();
    const readAt = connection.now().getTime();
    const cached = this.#cache.get(key);
    if (cached && readAt - cached.readAt < KEPT) return cached.config;

    const entry: Cached = {
      readAt,
      config: this.#read(repo, connection).then(
        ({ config, sources }) => {
          entry.sources = sources;
          return config;
        },
        (error) => {
          this.#cache.delete(key);
          throw error;
        },
      ),
    };
    this.#cache.set(key, entry);
    return entry.config;
  }

  /** Drops whatever was read from this repository until its default branch changed. */
  forget(repo: RepoRef, pushedAt?: Date): void {
    const outdated = [...this.#cache.entries()].filter(
      ([, { readAt, sources }]) =>
        readAt <= (pushedAt?.getTime() ?? Number.POSITIVE_INFINITY) &&
        (!sources || includesName(sources, fullName(repo))),
    );
    for (const [key] of outdated) this.#cache.delete(key);
  }

  async #read(repo: RepoRef, connection: Connection): Promise<{ config: RepoConfig; sources: string[] }> {
    const { github, log } = connection;
    const listing = await listFolder(github, repo, ".github");
    const { settings, broken, files, sources } = await readSettings(github, repo, listing);
    const folder = listing.find(({ path }) => path === OWN_FOLDER);
    const forms = listing.find(({ path }) => isFormsFolder(path));
    const { files: entries, unread } = await this.#readFolder(repo, folder, entriesAmong, connection);
    // A broken template is GitHub's to point out.
    const { files: templates } = await this.#readFolder(repo, forms, formsAmong, connection);
    const own = [...entries, ...templates];

    const knowledge = () => knowledgeWith(own);
    const namesAny = settings.packs !== undefined || settings["disabled-entries"].length > 0;
    const unknown = namesAny ? files.flatMap((file) => checkNames(file, knowledge())) : [];
    const skipped = [...unread, ...parseFolder(own, null).problems, ...unknown];

    for (const { file, line, message } of broken)
      log.error({ file, line, problem: message }, "broken settings: holding back");
    for (const { file, line, message } of skipped)
      log.warn({ file, line, problem: message }, "skipped an entry or a name");
    return { config: { settings, broken, own, skipped, knowledge }, sources };
  }

  /** The chosen files of a folder. Those that aren't text are problems. */
  async #readFolder(
    repo: RepoRef,
    folder: Listing[number] | undefined,
    choose: (paths: string[]) => string[],
    { github }: Connection,
  ): Promise<{ files: KnowledgeFile[]; unread: Problem[] }> {
    const files: KnowledgeFile[] = [];
    const unread: Problem[] = [];
    if (!folder) return { files, unread };
    const folderKey = `${fullName(repo)} ${folder.path} ${folder.sha}`;
    const listing = this.#listings.get(folderKey) ?? (await listFolder(github, repo, folder.path));
    this.#listings.set(folderKey, listing);
    const chosen = choose(listing.filter(({ type }) => type !== "dir").map(({ path }) => path));
    for (const { path, sha } of listing.filter(({ path }) => chosen.includes(path))) {
      const key = `${fullName(repo)} ${path} ${sha}`;
      const text = this.#texts.get(key) ?? (await readText(github, repo, path));
      if (!text) continue;
      this.#texts.set(key, text);
      if ("value" in text) files.push({ path, text: text.value });
      else unread.push(...text.problems);
    }
    return { files, unread };
  }
}

function entriesAmong(paths: string[]): string[] {
  return paths.filter((path) => /\.ya?ml$/i.test(path));
}
