import type { Codebase } from "../codebase.js";
import type { FoundLine, Git } from "../git.js";

/** Folders whose code is not the project's own, or never runs for a user. */
const OTHER_FOLDERS = "vendor third_party node_modules test tests testdata testing fake molecule hack".split(" ");
const DOCS_FOLDERS = ["docs", "site", "website", "examples"];
const OTHER_FILES = ["*_test.go", "zz_generated*", "*.pb.go", "test_*.py", "*_test.py", "*.test.*", "*.spec.*"];

/** As git's glob patterns. */
export const NOT_THE_PROGRAM = [
  ...OTHER_FOLDERS.map((folder) => `**/${folder}/**`),
  ...DOCS_FOLDERS.map((folder) => `${folder}/**`),
  ...OTHER_FILES.map((name) => `**/${name}`),
];

const IS_OTHER = new RegExp(
  `^(?:${NOT_THE_PROGRAM.map((glob) => glob.replaceAll(".", "\\.").replace(/\*\*\/|\*\*|\*/g, patternOf)).join("|")})$`,
);

function patternOf(wildcard: string): string {
  return wildcard === "*" ? "[^/]*" : wildcard === "**" ? ".*" : "(?:.*/)?";
}

function isProgram(path: string): boolean {
  return !IS_OTHER.test(path);
}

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
