// Which files of a repository are what. The lists are git's glob patterns, so that git can apply them too.

const folders = (names: string) => names.split(" ").map((name) => `**/${name}/**`);
const files = (names: string) => names.split(" ").map((name) => `**/${name}`);

/** Docs, tests and the project's own tools. Deeper down, a folder such as `com/example` can be a package. */
const NOT_SHIPPED = [
  ..."doc docs site website example examples designs keps".split(" ").map((name) => `${name}/**`),
  ...folders(".* hack test tests testdata testing e2e fake molecule"),
  ...files("*_test.* test_*.py *.test.* *.spec.* *.md .* Makefile* OWNERS* Vagrantfile"),
];
const VENDORED = folders("vendor third_party node_modules");
const PINS = files("go.mod go.sum package-lock.json *.lock");

/** What is neither written by the project nor run by its users. */
export const NOT_THE_PROGRAM = [...NOT_SHIPPED, ...VENDORED, ...files("zz_generated* *.pb.go")];

/** Users run it, be it the project's own or a dependency. */
export const isShipped = noneOf(NOT_SHIPPED);

/** Users run it, and the project wrote it. */
export const isProgram = noneOf(NOT_THE_PROGRAM);

/** The program without the files that only pin its dependencies. */
export const isOwnCode = noneOf([...NOT_THE_PROGRAM, ...PINS]);

function noneOf(globs: string[]): (path: string) => boolean {
  const patterns = globs.map((glob) => glob.replaceAll(".", "\\.").replace(/\*\*\/|\*\*|\*/g, patternOf));
  const any = new RegExp(`^(?:${patterns.join("|")})$`);
  return (path) => !any.test(path);
}

function patternOf(wildcard: string): string {
  return wildcard === "*" ? "[^/]*" : wildcard === "**" ? ".*" : "(?:.*/)?";
}
