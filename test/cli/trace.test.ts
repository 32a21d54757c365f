import { expect, it } from "vitest";
import { dejabug, folderWith } from "../support/cli.js";
import { TestRepository } from "../support/git.js";

const spool = (body: string) => ({ "spool/spool.go": `package spool\n\nfunc Wind(turns int) int {\n\t${body}\n}\n` });
const panicIn = (module: string) => `\`\`\`
panic: runtime error: integer divide by zero

goroutine 1 [running]:
${module}/spool.Wind(0x0)
	/src/spool/spool.go:4 +0x1d
\`\`\``;
const PANIC = panicIn("example.com/widget");
const TITLE = "Winding a spool with zero turns panics";

/** 1.1.0 brings a fault, whose fix is on main from 6 January and is backported to 1.1.1. */
function widget() {
  const repository = new TestRepository();
  repository.commit("Begin", { "go.mod": "module example.com/widget\n", ...spool("return 0") });
  repository.tag("v1.0.0");
  const broke = repository.commit("Share the length among a spool's turns (#2)", spool("return length / turns"));
  repository.tag("v1.1.0");
  repository.commit("Paint the gears (#3)", { "gear/gear.go": "package gear\n" });
  repository.commit("Explain a spool with zero turns (#4)", { "docs/spool.md": "Winding zero turns panics.\n" });
  const fix = repository.commit("Guard against zero turns (#5)", spool("return length / max(turns, 1)"));
  repository.tag("v1.2.0");
  repository.switch("release-1.1", "v1.1.0");
  repository.commit("[release-1.1] Guard against zero turns (#6)", spool("return length / max(turns, 1)"));
  repository.tag("v1.1.1");
  repository.switch("main");
  return { repository, broke, fix, clone: `acme/widget=${repository.dir}` };
}

function traces(issues: object[], ...args: string[]) {
  const input = issues.map((issue) => JSON.stringify({ repo: "acme/widget", title: TITLE, ...issue })).join("\n");
  const { stdout, stderr } = dejabug(["trace", "--jsonl", "-", ...args], { input });
  expect(stderr).toBe("");
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

it("traces reports in a repository without a pack", () => {
  const { broke, fix, clone } = widget();
  const on = (version: string, more = "") => ({ body: `Widget version: ${version}\n\n${more}\n\n${PANIC}` });
  const [stated, byCommit, assumed, unreleased, early, mended, regression, upgraded] = traces(
    [
      on("1.1.0"),
      on(broke.slice(0, 10)),
      { body: PANIC, created_at: "2025-01-04" },
      { ...on("1.2"), created_at: "2025-01-04" },
      { ...on("1.1.0"), as_of: "2025-01-05" },
      on("1.1.1"),
      on("1.1.0", "It worked in v1.0.0."),
      on("1.1.0", "We upgraded from v1.0.0 last week."),
    ],
    "--clone",
    clone,
  );
  const url = `https://github.com/acme/widget/blob/${broke}/spool/spool.go#L4`;
  expect(stated).toEqual({
    ref: "v1.1.0",
    assumed: false,
    origin: { repo: "acme/widget", path: "spool/spool.go", line: 4, url },
    changes: [
      { repo: "acme/widget", commit: fix, pull: 5, subject: "Guard against zero turns", releases: ["1.1.1", "1.2.0"] },
    ],
  });
  expect([byCommit, upgraded]).toEqual([stated, stated]);
  expect([assumed, unreleased]).toEqual(Array(2).fill({ ...stated, assumed: true }));
  expect([early.changes, mended.changes]).toEqual([[], []]);
  expect(regression.changes).toMatchObject([{ commit: broke, releases: ["1.1.0"] }]);
});

it("follows go.mod into a library, and names the project's releases for its fix", () => {
  const { repository: library, fix } = widget();
  const project = new TestRepository();
  for (const [release, pin] of Object.entries({ "v3.0.0": "v1.1.0", "v3.0.1": "v1.1.1" })) {
    project.commit("Bump", { "go.mod": `module example.com/app\n\nrequire example.com/widget ${pin}\n` });
    project.tag(release);
  }
  const pack = "source:\n  repository: acme/app\n  libraries:\n    example.com/widget: acme/widget\n";
  const [{ ref, origin, changes }] = traces(
    [{ repo: "acme/app", body: `App version: 3.0.0\n\n${PANIC}` }],
    ...["--knowledge", folderWith({ "pack.yml": pack })],
    ...["--clone", `acme/app=${project.dir}`, "--clone", `acme/widget=${library.dir}`],
  );
  expect([ref, origin.repo, origin.path]).toEqual(["v3.0.0", "acme/widget", "spool/spool.go"]);
  expect(changes[0]).toMatchObject({ repo: "acme/widget", commit: fix, releases: ["3.0.1"] });
});

it("prints leads for a terminal, from the checkout that it runs in", () => {
  const { repository } = widget();
  const { stdout } = dejabug(["trace", "-"], { input: `Version: 1.1.0\n\n${PANIC}`, cwd: repository.dir });
  expect(stdout).toContain("The stack trace leads to spool/spool.go:4 at v1.1.0.");
  expect(stdout).toContain("- #5 Guard against zero turns (in 1.1.1 and 1.2.0)");
});

it("says what is wrong", () => {
  const run = (...args: string[]) => {
    const { status, stderr } = dejabug(["trace", "-", ...args], { input: PANIC });
    return `${status} ${stderr.trim()}`;
  };
  expect(run("--repo", "acme/widget")).toBe(
    "1 dejabug: no clone of acme/widget: give one with --clone acme/widget=DIR",
  );
  expect(run("--as-of", "soon")).toBe("2 dejabug: --as-of should be a date, such as 2025-01-31");
});

it("adds the origin to what diagnose and backtest would post", () => {
  const { clone } = widget();
  const entry = `title: A spool divides by zero\nkind: bug\ncause: It has no turns.\nfix: Give it one.
sources: [https://github.com/acme/widget/issues/1]\npossible:\n  - log: integer divide by zero\n`;
  const options = ["--clone", clone, "--knowledge", folderWith({ "spool-divides.yml": entry }), "--jsonl"];
  const issue = { repo: "acme/widget", number: 9, title: TITLE, body: `Widget version: 1.1.0\n\n${PANIC}` };
  const filedOn = (created_at: string) => JSON.stringify({ ...issue, created_at, state: "open" });
  const backtest = (day: string) => dejabug(["backtest", "-", ...options], { input: filedOn(day) }).stdout;

  const line = "The stack trace leads to [spool/spool.go:4]";
  expect(dejabug(["diagnose", "-", ...options], { input: JSON.stringify(issue) }).stdout).toContain(line);
  expect(backtest("2025-02-01T00:00:00Z")).toContain(line);
  // Before that release was tagged.
  expect(backtest("2025-01-02T12:00:00Z")).toMatch(/^(?!.*stack trace leads).*A spool divides/);
});
