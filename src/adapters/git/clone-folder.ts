import { existsSync } from "node:fs";
import { mkdir, statfs } from "node:fs/promises";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { Failure } from "../../common/errors.js";
import { DAY } from "../../common/time.js";
import { Clone } from "./clone.js";
import { bytesIn, MB, namesIn, removeFolder } from "./disk.js";
import { fetchClone, type Remote, TooLarge } from "./fetch.js";

/** In megabytes. */
interface CloneLimits {
  each?: number | undefined;
  total?: number | undefined;
}

/** The database may be on the same disk. */
const LEFT_FREE = 256 * MB;

/** Bare clones in groups, which share nothing: each has a repository's own and those of its libraries, by `owner/name`. */
export class CloneFolder {
  readonly #root: string;
  readonly #limits: { each: number; total: number };
  /** What is derived from a clone is cached by this object, so it lasts until the next fetch. */
  readonly #opened = new LRUCache<string, Clone>({
    max: 6,
    ignoreFetchAbort: true,
    fetchMethod: (dir) => Clone.open(dir),
  });
  /** By group. */
  readonly #sizes = new Map<string, number>();
  /** The room that a clone outgrew, so that not every push downloads as much again. */
  readonly #outgrown = new LRUCache<string, number>({ max: 1000, ttl: DAY });

  constructor(root: string, { each = 1024, total = 5120 }: CloneLimits = {}) {
    this.#root = root;
    this.#limits = { each, total };
  }

  get isOn(): boolean {
    return this.#limits.each > 0 && this.#limits.total > 0;
  }

  groups(): Promise<string[]> {
    return namesIn(this.#root);
  }

  has(group: string, repo: string): boolean {
    return existsSync(this.#dirOf(group, repo));
  }

  /** It is among the few that were opened last. */
  isInUse(group: string, repo: string): boolean {
    return this.#opened.has(this.#dirOf(group, repo));
  }

  /** Undefined while there is none that git can read. */
  async open(group: string, repo: string): Promise<Clone | undefined> {
    if (!this.has(group, repo)) return undefined;
    return this.#opened.fetch(this.#dirOf(group, repo)).catch(() => undefined);
  }

  /** One at a time, or two would count on the same room. `bytes` is an estimate, which saves a hopeless download. */
  async fetch(group: string, repo: string, remote: Remote & { bytes: number }, signal?: AbortSignal): Promise<void> {
    const dir = this.#dirOf(group, repo);
    const maxBytes = await this.#roomFor(dir);
    const least = Math.max(remote.bytes, this.#outgrown.get(dir) ?? 0);
    if (!existsSync(dir) && least >= maxBytes) throw new TooLarge(maxBytes);
    try {
      await fetchClone(dir, remote, { maxBytes, signal });
    } catch (error) {
      if (error instanceof TooLarge) this.#outgrown.set(dir, maxBytes);
      throw error;
    } finally {
      this.#opened.delete(dir);
      this.#sizes.delete(group);
    }
  }

  /** Deletes a group's other clones, and with none to keep the group. */
  async keepOnly(group: string, repos: string[]): Promise<void> {
    const folder = join(this.#root, group);
    const kept = repos.map((repo) => this.#dirOf(group, repo));
    for (const dir of (await namesIn(folder)).map((name) => join(folder, name))) {
      if (kept.includes(dir)) continue;
      await removeFolder(dir);
      this.#opened.delete(dir);
    }
    if (repos.length === 0) await removeFolder(folder);
    this.#sizes.delete(group);
  }

  #dirOf(group: string, repo: string): string {
    return join(this.#root, group, `${encodeURIComponent(repo.toLowerCase()).replace("%2F", "+")}.git`);
  }

  async #roomFor(dir: string): Promise<number> {
    await mkdir(this.#root, { recursive: true, mode: 0o700 }).catch((error) => {
      throw new Failure(`can't create ${this.#root}: ${error.code}`);
    });
    let used = 0;
    for (const group of await this.groups()) {
      const size = this.#sizes.get(group) ?? (await bytesIn(join(this.#root, group)));
      this.#sizes.set(group, size);
      used += size;
    }
    const { bavail, bsize } = await statfs(this.#root);
    const more = Math.min(this.#limits.total * MB - used, bavail * bsize - LEFT_FREE);
    return Math.max(0, Math.min(this.#limits.each * MB, (await bytesIn(dir)) + more));
  }
}
