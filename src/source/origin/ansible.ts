import { fold } from "../../report/fold.js";
import { type Clue, inEach, inOneFile, nearestTo } from "./clue.js";
import { PLACEHOLDER } from "./literals.js";
import { filesAt } from "./stack.js";
import type { Tree } from "./tree.js";

const EVENT =
  /(?:TASK|RUNNING HANDLER) \[(?<header>[^\n]{1,300}?)\](?= \*|\W{0,4}$| {1,8}(?:fatal|failed))|(?:task path:|Origin:|The error appears to (?:be|have been) in) '?(?<file>[^\s']{1,300}\.ya?ml)(?::|': line )(?<line>\d{1,6})|(?<failed>\b(?:fatal|failed): {1,2}\[|FAILED(?:! =>| - RETRYING)|^\[ERROR\]: )|(?<ignored>\.\.\.ignoring)|^(?<passed>ok|changed|skipping|included): /gm;
/** How people name a task in a sentence. */
const NAMED = /\[([\w./-]{2,100} : [^\]\n]{3,200})\]/;
const CONDITION = /"assertion": ?"([^\n]{8,300}?)"(?=,| ?\}|$)|The conditional check '([^\n]{8,300}?)' failed/m;
const UNDEFINED = /'(\w{6,100})' is undefined/;
const NAME = /^\s*(?:- +)?name: +(.+)/;
const YAML = ["**/*.yml", "**/*.yaml"];
const RUNS = /(?:^|\/)(?:tasks|handlers|playbooks)\/|^[^/]+$/;

interface Task {
  header?: string | undefined;
  file?: string | undefined;
  line?: number;
  result?: "failed" | "ignored" | "passed";
}

/** The task that failed. Failing that, the one where the paste ends, or one that the reporter names. */
export function ansibleClues(text: string): Clue[] {
  const tasks = tasksIn(text);
  const failed = tasks.filter(({ result }) => result === "failed");
  const doubtful = [
    ...tasks.slice(-1).filter(({ result }) => !result),
    ...(tasks.length === 0 ? [{ header: NAMED.exec(text)?.[1] }] : []),
    // Among other tasks, an ignored failure is only on the way to the real one.
    ...(tasks.length === 1 ? tasks.filter(({ result }) => result === "ignored") : []),
  ];
  // Hosts drop out as they fail, so the first failure is the one that the others follow from.
  const task = (failed.length > 0 ? failed : doubtful).find(({ header, file }) => header || file);
  const condition = CONDITION.exec(text)?.slice(1).find(Boolean);
  const variable = UNDEFINED.exec(text)?.[1];
  const searches = [
    task && ((trees: Tree[]) => locateTask(task, trees)),
    condition && ((trees: Tree[]) => locateCondition(condition, trees)),
    variable && ((trees: Tree[]) => locateUse(variable, trees)),
  ];
  return searches.flatMap((locate) => (locate ? [{ kind: "task", locate }] : []));
}

function tasksIn(text: string): Task[] {
  const tasks: Task[] = [];
  for (const { groups: { header, file, line, failed, ignored } = {}, 0: matched } of text.matchAll(EVENT)) {
    if (header || tasks.length === 0) tasks.push({ header });
    const task = tasks.at(-1) ?? {};
    if (header) continue;
    if (file) Object.assign(task, task.file ? {} : { file, line: Number(line) });
    else if (ignored) task.result = "ignored";
    // A task that is being retried may yet pass.
    else if (failed) task.result = matched.endsWith("RETRYING") ? task.result : "failed";
    else task.result ??= "passed";
  }
  return tasks;
}

async function locateTask({ header, file, line = 1 }: Task, trees: Tree[]) {
  const [, role, name = ""] = /^(?:(\S+) : )?(.*)/.exec(header ?? "") ?? [];
  const named = name ? await inEach(trees, (tree) => tasksNamed(name, tree)) : [];
  const files = await inEach(trees, async (tree) => (file ? await filesAt(file, tree) : []).map((path) => ({ path })));
  const inFile = named.filter(({ path }) => files.some((each) => each.path === path));
  if (inFile.length > 0) return inOneFile(nearestTo(line, inFile));

  // A collection puts its namespace and name before the role's. A role can run another's tasks under its own name.
  const folder = `/${role?.replace(/^\w+\.\w+\.|^(?:\.\.\/)+/, "")}/`;
  const inRole = named.filter(({ path }) => `/${path}`.replace(/\/(?:tasks|handlers)\/.*/, "/").endsWith(folder));
  const fitting = inRole.length > 0 ? inRole : named;
  const longest = Math.max(...fitting.map(({ length }) => length));
  const [only] = files.length === 1 ? files : [];
  return (
    inOneFile(fitting.filter(({ length }) => length === longest)) ??
    (only && line <= (await only.tree.lines(only.path)).length ? { ...only, line } : undefined)
  );
}

/** With how much of the name each spells out, since the rest can be a template. */
async function tasksNamed(name: string, tree: Tree) {
  const printed = fold(name);
  return (await tree.grep(["name: "], YAML)).flatMap((found) => {
    const written = RUNS.test(found.path) && NAME.exec(found.text)?.[1]?.replace(/ +# .*/, "");
    // A module's `name` argument is one word, where a task's is a phrase or opens an item.
    if (!written || !/^\s*- |name: +\S+ +\w/.test(found.text)) return [];
    const pieces = written.split(PLACEHOLDER).map(fold);
    const { length } = pieces.join("");
    return fills(pieces, printed) && (pieces.length === 1 || length >= 8) ? [{ ...found, length }] : [];
  });
}

function fills([first = "", ...rest]: string[], printed: string): boolean {
  if (rest.length === 0) return first === printed;
  const isInside = rest.every((piece) => printed.includes(piece, first.length));
  return isInside && printed.startsWith(first) && printed.endsWith(rest.at(-1) ?? "");
}

async function locateCondition(condition: string, trees: Tree[]) {
  const found = await inEach(trees, (tree) => tree.grep([condition], YAML));
  return inOneFile(found.filter(({ text }) => fold(text.replace(/^\s*(?:- |that: |when: )/, "")) === fold(condition)));
}

async function locateUse(variable: string, trees: Tree[]) {
  const found = await inEach(trees, (tree) => tree.grep([variable], [...YAML, "**/*.j2"]));
  const use = new RegExp(String.raw`^(?!\s*#).*\b${variable}\b(?!:| is (?:not )?defined| ?\| ?d(?:efault)?\b)`);
  return inOneFile(found.filter(({ text }) => use.test(text)));
}
