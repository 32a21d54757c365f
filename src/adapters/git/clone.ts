import { SECOND } from "../../common/time.js";
import type { Branch, Commit, FileChange, FileFilter, FoundLine, Git, LogRange, Release } from "../../source/git.js";
import { readDiffs } from "./diffs.js";
import { grep } from "./grep.js";
import { type Refs, readRefs, releasesAmong } from "./refs.js";
import { checkedHash, linesOf, runGit, runGitForBytes } from "./run.js";

const LOG = ["log", "-z", "--no-notes", "--format=%H%n%P%n%ct%n%s%n%b", "--stdin"];

/** A clone with its branches and tags as they were when it was opened. Open it again after a fetch. */
export class Clone implements Git {
  readonly dir: string;
  private readonly refs: Refs;
  private readonly until: number;

  private constructor(dir: string, refs: Refs, until: number) {
    this.dir = dir;
    this.refs = refs;
    this.until = until;
  }

  static async open(dir: string): Promise<Clone> {
    return new Clone(dir, await readRefs(dir), Infinity);
  }

  asOf(time: number): Clone {
    const tags = this.refs.tags.filter(({ date }) => date <= time);
    return new Clone(this.dir, { ...this.refs, tags }, Math.min(time, this.until));
  }

  async releases(): Promise<Release[]> {
    return releasesAmong(this.refs.tags);
  }

  async branches(): Promise<Branch[]> {
    return this.refs.branches.filter(({ date }) => date <= this.until);
  }

  async head(): Promise<Commit | undefined> {
    // In a checkout, HEAD is whatever someone is working on.
    const [tip] = await this.commitsNamed(["refs/remotes/origin/HEAD", "HEAD"]);
    const before = this.until === Infinity ? [] : [`--min-age=${Math.floor(this.until / SECOND)}`];
    return tip ? (await this.readLog(["-1", "--first-parent", ...before], [tip]))[0] : undefined;
  }

  async resolve(name: string): Promise<Commit | undefined> {
    const hash = this.refs.tags.find((tag) => tag.name === name)?.commit ?? name;
    if (!/^[0-9a-f]{7,64}$/i.test(hash)) return undefined;
    return (await this.readLog(["-1"], await this.commitsNamed([hash])))[0];
  }

  async log({ to, not = [], path, byBranch }: LogRange = {}): Promise<Commit[]> {
    const tips = to ?? [...this.refs.branches, ...(await this.releases())].map(({ commit }) => commit);
    const revisions = [...tips.map(checkedHash), ...not.map((hash) => `^${checkedHash(hash)}`)];
    return this.readLog([byBranch ? "--topo-order" : "--date-order", "--", ...(path ? [path] : [])], revisions);
  }

  async read(commit: string, path: string): Promise<string | undefined> {
    return (await this.readEach([commit], path))[0];
  }

  async readEach(commits: string[], path: string): Promise<(string | undefined)[]> {
    // Git reads a path that starts with ./ or ../ as relative to a checkout, and fails in a bare clone.
    if (/[\0\r\n]|^\.\.?\//.test(path)) return commits.map(() => undefined);
    const input = commits.map((commit) => `${checkedHash(commit)}:${path}\n`).join("");
    const output = await runGitForBytes(this.dir, ["cat-file", "--batch"], { input });
    let next = 0;
    return commits.map(() => {
      const start = output.indexOf("\n", next) + 1;
      const [, type, size] = /^[0-9a-f]+ (\w+) (\d+)\n/.exec(output.toString("utf8", next, start)) ?? [];
      next = size ? start + Number(size) + 1 : start;
      return type === "blob" ? output.toString("utf8", start, next - 1) : undefined;
    });
  }

  diffs(commits: string[], files: string[] | FileFilter = []): Promise<Map<string, FileChange[]>> {
    return readDiffs(this.dir, commits, files);
  }

  async files(commit: string): Promise<string[]> {
    const output = await runGit(this.dir, ["ls-tree", "-r", "-z", "--name-only", checkedHash(commit)]);
    return output.split("\0").filter(Boolean);
  }

  grep(commit: string, phrases: string[], files: FileFilter): Promise<FoundLine[]> {
    return grep(this.dir, commit, phrases, files);
  }

  /** The full hashes of those that exist. */
  private async commitsNamed(names: string[]): Promise<string[]> {
    const input = names.map((name) => `${name}^{commit}\n`).join("");
    const output = await runGit(this.dir, ["cat-file", "--batch-check=%(objectname)"], { input });
    return linesOf(output).filter((line) => !line.includes(" "));
  }

  private async readLog(args: string[], revisions: string[]): Promise<Commit[]> {
    // Given none, git would show HEAD.
    if (revisions.length === 0) return [];
    const output = await runGit(this.dir, [...LOG, ...args], { input: `${revisions.join("\n")}\n` });
    const commits = output.split("\0").filter(Boolean).map(parseCommit);
    return commits.filter(({ date }) => date <= this.until);
  }
}

function parseCommit(record: string): Commit {
  const [hash = "", parents = "", date, subject = "", ...body] = record.split("\n");
  return {
    hash,
    parents: parents ? parents.split(" ") : [],
    date: Number(date) * SECOND,
    subject,
    body: body.join("\n").trim(),
  };
}
