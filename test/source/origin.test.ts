import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readReport } from "../../src/report/report.js";
import { cluesIn, locate } from "../../src/source/origin/locate.js";
import { Tree } from "../../src/source/origin/tree.js";
import { TestRepository } from "../support/git.js";

/** Gives a function from pasted output to its `path:line` among these files. */
async function locatorFor(files: Record<string, string>) {
  const repository = new TestRepository();
  const commit = repository.commit("Begin", files);
  const tree = new Tree({ repo: "acme/widget", git: await repository.open(), modules: [] }, commit);
  return async (output: string) => {
    const place = await locate(cluesIn(readReport({ title: "", body: `\`\`\`\n${output}\n\`\`\`` })), [tree]);
    return place && `${place.path}:${place.line}`;
  };
}

describe("Go", () => {
  const FILES = {
    "go.mod": "module example.com/widget\n",
    "cmd/widgetd/main.go": 'package main\n\nfunc main() {\n\tlog.Error(err, "Could not start")\n}\n',
    "pkg/guard/guard.go": "package guard\n\nfunc Recover() {\n\treport()\n}\n",
    "pkg/controller/controller.go": "package controller\n\nfunc Run() {\n\tstart()\n}\n",
    "pkg/spool/spool.go": `package spool

func (s *Spool) Wind(turns int) int {
	go func() {
		s.length /= turns
	}()
}

func Lock(name string) error {
	// "the spool is held by a stale owner" was the old wording
	if strings.Contains(name, "the disk has gone away for good") {
		return fmt.Errorf("spool %q is held by another process, %w", name, err)
	}
	return errors.New("the gear is out of range")
}
`,
    "pkg/gear/gear.go": `package gear

var a = errors.New("the gear is out of range")
var b = fmt.Errorf("unable to prepare the nightly winding run, %w", err)
var c = "lease was not renewed in time"
`,
    "pkg/gear/gear_test.go": 'var a = errors.New("the flange is not where it was left")\n',
    "vendor/example.org/lib/lib.go": 'var a = errors.New("the library cannot reach its server")\n',
  };
  const WIND = "example.com/widget/pkg/spool.(*Spool).Wind.func1(0xc000012345)";
  const frame = (call: string, file: string) => `${call}\n\t${file} +0x1d`;

  it("takes a panic's innermost own frame, below what handles it", async () => {
    const originOf = await locatorFor(FILES);
    const panic = (...frames: string[]) => `panic: boom\n\ngoroutine 7 [running]:\n${frames.join("\n")}`;
    const handled = panic(
      frame("example.com/widget/pkg/guard.Recover()", "/src/pkg/guard/guard.go:4"),
      frame("panic({0x1, 0x2})", "/usr/local/go/src/runtime/panic.go:700"),
      frame("example.org/lib.Must(...)", "/src/vendor/example.org/lib/lib.go:1"),
      frame(WIND, "/src/pkg/spool/spool.go:5"),
    );
    expect(await originOf(handled)).toBe("pkg/spool/spool.go:5");
    expect(await originOf(JSON.stringify({ level: "error", stacktrace: handled }))).toBe("pkg/spool/spool.go:5");
    expect(await originOf(panic(frame("main.main()", "/build/cmd/widgetd/main.go:4")))).toBe("cmd/widgetd/main.go:4");

    // The line is in another function, or was cut off.
    expect(await originOf(panic(frame(WIND, "/src/pkg/spool/spool.go:12")))).toBe("pkg/spool/spool.go:3");
    expect(await originOf(panic(WIND))).toBe("pkg/spool/spool.go:3");

    const library = frame("example.org/kit/pkg/controller.Run()", "/go/kit@v1.0.0/pkg/controller/controller.go:4");
    const idle = `goroutine 8 [select]:\n${frame(WIND, "/src/pkg/spool/spool.go:5")}`;
    expect(await originOf(`${panic(library)}\n\n${idle}`)).toBeUndefined();
  });

  it("takes a logger's caller only for an error, and only where the file agrees", async () => {
    const originOf = await locatorFor(FILES);
    const logged = (level: string, caller: string, msg: string) => originOf(JSON.stringify({ level, caller, msg }));
    expect(await logged("error", "widgetd/main.go:90", "Could not start")).toBe("cmd/widgetd/main.go:4");
    expect(await originOf('E0102 03:04:05.000006 1 main.go:4] "Could not start"')).toBe("cmd/widgetd/main.go:4");
    expect(await logged("info", "widgetd/main.go:4", "Could not start")).toBeUndefined();
    expect(await logged("error", "controller/controller.go:4", "Reconciler error")).toBeUndefined();
  });

  it("finds the innermost string of an error that one file prints", async () => {
    const originOf = await locatorFor(FILES);
    const wrapped = (cause: string) => originOf(`Error: unable to prepare the nightly winding run, ${cause}`);
    expect(await wrapped('spool "a" is held by another process, busy')).toBe("pkg/spool/spool.go:12");
    expect(await wrapped("the gear is out of range")).toBe("pkg/gear/gear.go:4");
    for (const elsewhere of [
      "the gear is out of range",
      "the spool is held by a stale owner",
      "the disk has gone away for good",
      "the flange is not where it was left",
      "the library cannot reach its server",
    ]) {
      expect(await originOf(`Error: ${elsewhere}`)).toBeUndefined();
    }
    expect(await originOf('{"level":"info","msg":"lease was not renewed in time"}')).toBeUndefined();
  });

  it("ties a validation rule to the refused kind's CRD, and not to its copies", async () => {
    const rule = "rules:\n  - message: turns must be a multiple of four\n";
    const originOf = await locatorFor({
      "crds/acme.io_spools.yaml": rule,
      "crds/acme.io_gears.yaml": rule,
      "charts/widget/crds/acme.io_spools.yaml": rule,
    });
    const refusal = 'The Spool "a" is invalid: spec.turns: Invalid value: 3: turns must be a multiple of four';
    expect(await originOf(refusal)).toBe("crds/acme.io_spools.yaml:2");
  });
});

describe("Ansible", () => {
  const FILES = {
    "roles/net/spool/tasks/main.yml": `- name: Start the service
  service:
    name: spoold
- name: "Spool | Upgrade to {{ spool_version }}"
  command: upgrade {{ spool_extra_flags }}
- name: Check the hosts
  assert:
    that: groups.spools | length > 2
`,
    "roles/net/spool/defaults/main.yml": "# spool_extra_flags: --fast\n",
    "roles/gear/tasks/main.yml": "- name: Start the service\n  command: start\n- name: Fetch it\n  command: get\n",
    "roles/gear/tasks/other.yml": "- debug:\n- name: Fetch it\n  command: get\n",
  };
  const FAILED = 'fatal: [node1]: FAILED! => {"msg": "non-zero return code"}';
  const task = (header: string, ...lines: string[]) => [`TASK [${header}] *****`, ...lines, ""].join("\n");

  it("finds the failed task by its role and name", async () => {
    const originOf = await locatorFor(FILES);
    const start = task("net/spool : Start the service", FAILED);
    const others = task("gear : Start the service", "ok: [node1]") + task("gear : Fetch it", FAILED, "...ignoring");
    expect(await originOf(others + start + others)).toBe("roles/net/spool/tasks/main.yml:1");
    expect(await originOf(others)).toBeUndefined();
    expect(await originOf(task("acme.widget.gear : Start the service", FAILED))).toBe("roles/gear/tasks/main.yml:1");
    expect(await originOf(task("gear : Spool | Upgrade to 1.2", FAILED))).toBe("roles/net/spool/tasks/main.yml:4");
  });

  it("needs a path for a name that two files have", async () => {
    const originOf = await locatorFor(FILES);
    const path = "task path: /home/me/widget/roles/gear/tasks/other.yml:9";
    expect(await originOf(task("gear : Fetch it", FAILED))).toBeUndefined();
    expect(await originOf(task("gear : Fetch it", path, FAILED))).toBe("roles/gear/tasks/other.yml:2");
  });

  it("falls back on the assertion or the undefined variable", async () => {
    const originOf = await locatorFor(FILES);
    const failed = (result: object) => originOf(`fatal: [node1]: FAILED! => ${JSON.stringify(result)}`);
    expect(await failed({ assertion: "groups.spools | length > 2" })).toBe("roles/net/spool/tasks/main.yml:8");
    expect(await failed({ msg: "'spool_extra_flags' is undefined" })).toBe("roles/net/spool/tasks/main.yml:5");
  });
});

it("finds Helm's innermost template by the chart's name, whatever its folder is called", async () => {
  const originOf = await locatorFor({
    "deploy/chart/Chart.yaml": "name: widget\n",
    "deploy/chart/templates/pod.yaml": "a\nb\nc\n",
    "deploy/chart/templates/_helpers.tpl": "a\nb\n",
  });
  const outer = "Error: template: mine/charts/widget/templates/pod.yaml:3:7: executing";
  expect(await originOf(outer)).toBe("deploy/chart/templates/pod.yaml:3");
  expect(await originOf(`${outer}: error calling include: template: widget/templates/_helpers.tpl:2:1: nil`)).toBe(
    "deploy/chart/templates/_helpers.tpl:2",
  );
  expect(await originOf("Error: execution error at (other/templates/pod.yaml:3:7): no name")).toBeUndefined();
});

it("follows a Python traceback, past libraries with files of the same names", async () => {
  const originOf = await locatorFor({
    "src/widget/spool.py": "def wind(turns):\n    def half():\n        pass\n    return 1 / turns\n",
    "utils.py": "def send():\n    pass\n",
  });
  const traceback = (file: string) => `Traceback (most recent call last):
  File "/home/me/run.py", line 2, in <module>
  File "${file}", line 4, in wind
  File "/venv/lib/python3.12/site-packages/other/utils.py", line 2, in send
  File "/usr/lib/python3.12/email/utils.py", line 2, in send
ZeroDivisionError: division by zero`;
  for (const folder of ["/venv/lib/python3.12/site-packages/widget/", "/app/src/widget/", "C:\\tools\\widget\\"]) {
    expect(await originOf(traceback(`${folder}spool.py`))).toBe("src/widget/spool.py:4");
  }
  expect(await originOf(traceback("/home/me/spool.py"))).toBeUndefined();
});

it("follows a Node stack into its own package, and from a compiled file to the function", async () => {
  const originOf = await locatorFor({
    "package.json": '{ "name": "@acme/widget" }',
    "lib/gear.js": "function turn() {\n  throw 1;\n}\n",
    "src/spool.ts": "import a from 'a';\n\nexport class Spool {\n  async wind(turns: number) {\n  }\n}\n",
  });
  const stack = (frame: string) => `TypeError: boom
    at parse (/app/node_modules/other/lib/gear.js:1:1)
    at ${frame}
    at process.processTicksAndRejections (node:internal/process/task_queues:95:5)`;
  expect(await originOf(stack("turn (/app/node_modules/@acme/widget/lib/gear.js:2:9)"))).toBe("lib/gear.js:2");
  expect(await originOf(stack("file:///srv/widget/lib/gear.js:2:9"))).toBe("lib/gear.js:2");
  expect(await originOf(stack("async Spool.wind (/srv/widget/dist/spool.js:40:3)"))).toBe("src/spool.ts:4");
  expect(await originOf(stack("main (/app/mine.js:1:1)"))).toBeUndefined();
});

it("follows a Java exception to its root cause", async () => {
  const originOf = await locatorFor({
    "core/src/main/java/com/acme/Spool.java": "a\nb\nc\n",
    "core/src/main/java/com/acme/Main.java": "a\nb\n",
  });
  const exception = `java.lang.IllegalStateException: no start
	at com.acme.Main.main(Main.java:2)
Caused by: java.lang.NullPointerException
	at java.base/java.util.Objects.requireNonNull(Objects.java:209)
	at org.other.Spool.wind(Spool.java:1)
	at app//com.acme.Spool$Winder.lambda$wind$0(Spool.java:3)
	... 1 more`;
  expect(await originOf(exception)).toBe("core/src/main/java/com/acme/Spool.java:3");
});

it("follows a Rust panic, in a checkout or a published crate", async () => {
  const originOf = await locatorFor({ "spool/Cargo.toml": 'name = "acme-spool"\n', "spool/src/lib.rs": "a\nb\nc\n" });
  const panic = (place: string) => originOf(`thread 'main' panicked at ${place}`);
  const registry = "/home/me/.cargo/registry/src/index-1a2b";
  expect(await panic("spool/src/lib.rs:2:5:\nboom")).toBe("spool/src/lib.rs:2");
  expect(await panic("'boom', spool/src/lib.rs:2:5")).toBe("spool/src/lib.rs:2");
  expect(await panic(`${registry}/acme-spool-1.2.3/src/lib.rs:3:5:`)).toBe("spool/src/lib.rs:3");
  expect(await panic(`${registry}/other-1.2.3/src/lib.rs:3:5:`)).toBeUndefined();
  expect(
    await panic("/rustc/1a2b/library/core/src/lib.rs:1:1:\n  3: spool::wind\n     at ./spool/src/lib.rs:3:1"),
  ).toBe("spool/src/lib.rs:3");
});

it("takes options, patterns and revisions in a report as text", async () => {
  const originOf = await locatorFor({ "go.mod": "module example.com/widget\n", "tasks/main.yml": "- name: Start\n" });
  const piece = fc.constantFrom("--open-files-in-pager", ":(top)", "../", "*", "[", "\0", "HEAD~1", "\\", " ", "a.go");
  const text = fc.array(piece, { minLength: 2, maxLength: 6 }).map((pieces) => pieces.join(""));
  await fc.assert(
    fc.asyncProperty(text, async (typed) => {
      const output = `TASK [${typed} : ${typed}] ***\nfatal: [a]: FAILED! => {"assertion": "${typed}"}
goroutine 1 [running]:\nexample.com/widget/${typed}.Run()\nexample.com/widget/../a.Run()`;
      expect(await originOf(output)).toBeUndefined();
    }),
    { seed: 11, numRuns: 12 },
  );
});
