import type { Codebase } from "../codebase.js";
import type { FoundLine, Git } from "../git.js";
import { isProgram, NOT_THE_PROGRAM } from "../paths.js";

/** The program's files in one repository at one commit. */
export class Tree {
  readonly repo: string | undefined;
  readonly commit: string;
  /** For a library, the names under which the project imports it. */
  readonly modules: string[];
  private readonly git: Git;
  private readonly texts = new Map<string, Promise<string | undefined>>();
  private listed: Promise<string[]> | undefined;

  constructor({ repo, git, modules }: Codebase, commit: string) {
    this.repo = repo;
    this.git = git;
    this.modules = modules;
    this.commit = commit;
  }

  files(): Promise<string[]> {
    this.listed ??= this.git.files(this.commit).then((paths) => paths.filter(isProgram));
    return this.listed;
  }

  async filesEndingIn(end: string): Promise<string[]> {
    return (await this.files()).filter((path) => endsIn(path, end));
  }

  /** Empty if there is no such file. */
  async lines(path: string): Promise<string[]> {
    const text = this.texts.get(path) ?? this.git.read(this.commit, path);
    this.texts.set(path, text);
    return (await text)?.split("\n") ?? [];
  }

  /** The lines that hold any of the phrases, in the files that match a pattern. */
  grep(phrases: string[], include: string[]): Promise<FoundLine[]> {
    return this.git.grep(this.commit, phrases, { include, exclude: NOT_THE_PROGRAM });
  }
}

/** By whole names: `a/b.go` ends in `b.go`, and `a/ab.go` does not. */
function endsIn(path: string, end: string): boolean {
  return path === end || path.endsWith(`/${end}`);
}
