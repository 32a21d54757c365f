import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { Failure, messageOf } from "../../common/errors.js";
import type { RepoRef } from "../../common/references.js";
import { GITHUB_API_URL } from "../../common/references.js";

/** Part of each file's name. Raise it when the shape of what is kept changes. */
const FORMAT = 2;

/** Values by key, in a file that is only appended to: an interrupted run keeps what it has fetched. */
export class DownloadCache<Value> {
  readonly #path: string;
  readonly #values = new Map<string, Value>();

  constructor({ owner, repo }: RepoRef, name: string) {
    const { XDG_CACHE_HOME, GITHUB_API_URL: apiUrl } = process.env;
    const host = new URL(apiUrl || GITHUB_API_URL).host.replace(":", "_");
    const folder = join(XDG_CACHE_HOME || join(homedir(), ".cache"), "dejabug", host, `${owner}+${repo}`.toLowerCase());
    this.#path = join(folder, `${name}.v${FORMAT}.jsonl`);
    for (const line of existsSync(this.#path) ? readFileSync(this.#path, "utf8").split("\n") : []) {
      try {
        const [key, value] = JSON.parse(line);
        this.#values.set(key, value);
      } catch {
        // A run that was killed leaves half a line.
      }
    }
  }

  get(key: string): Value | undefined {
    return this.#values.get(key);
  }

  values(): Value[] {
    return [...this.#values.values()];
  }

  set(key: string, value: Value): void {
    if (JSON.stringify(this.#values.get(key)) === JSON.stringify(value)) return;
    this.#values.set(key, value);
    try {
      // A private repository's issues are for this user alone.
      mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
      appendFileSync(this.#path, `\n${JSON.stringify([key, value])}`, { mode: 0o600 });
    } catch (error) {
      throw new Failure(`can't write the cache (XDG_CACHE_HOME moves it): ${messageOf(error)}`);
    }
  }
}
