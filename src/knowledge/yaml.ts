import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document as YamlDocument } from "yaml";
import { z } from "zod";
import { messageOf } from "../common/errors.js";
import { didYouMean } from "./nearest.js";

export interface KnowledgeFile {
  path: string;
  text: string;
}

export interface Problem {
  file: string;
  line: number;
  message: string;
}

export type Parsed<Value> = { value: Value } | { problems: Problem[] };

type Path = readonly PropertyKey[];

const MAX_CHARACTERS = 256 * 1024;
const DEEPEST = 40;

export function describeProblem({ file, line, message }: Problem): string {
  return `${file}:${line}: ${message}`;
}

/** A file without content is read as an empty map. */
export function parseYaml<Schema extends z.ZodType>(file: KnowledgeFile, schema: Schema): Parsed<z.output<Schema>> {
  const refuse = (line: number, message: string) => ({ problems: [{ file: file.path, line, message }] });
  if (file.text.length > MAX_CHARACTERS) return refuse(1, "the file is larger than 256 KB");

  let data: unknown;
  try {
    const { document, lines } = compose(file.text);
    const [error] = document.errors;
    if (error) return refuse(lines.linePos(error.pos[0]).line, `not valid YAML: ${error.message}${hint(error.code)}`);
    data = document.toJS() ?? {};
  } catch (error) {
    return refuse(1, `not valid YAML: ${messageOf(error)}`);
  }
  if (isDeeperThan(DEEPEST, data)) return refuse(1, "the file is nested too deeply, or refers to itself");

  const result = schema.safeParse(data, { reportInput: true });
  if (result.success) return { value: result.data };
  const faults = result.error.issues.flatMap((issue) => faultsOf(issue, schema));
  return { problems: problemsAt(file, faults) };
}

export interface Fault {
  path: Path;
  message: string;
}

/** Gives each fault the line of the key or item at its path, or of the nearest one above that exists. */
export function problemsAt(file: KnowledgeFile, faults: Fault[]): Problem[] {
  if (faults.length === 0) return [];
  const { document, lines } = compose(file.text);
  return faults.map(({ path, message }) => ({
    file: file.path,
    line: lines.linePos(offsetOf(document.contents, path) ?? 0).line,
    message,
  }));
}

function compose(text: string): { document: YamlDocument; lines: LineCounter } {
  const lines = new LineCounter();
  const source = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  return { document: parseDocument(source, { lineCounter: lines, prettyErrors: false, merge: true }), lines };
}

function hint(code: string): string {
  return code === "BLOCK_AS_IMPLICIT_KEY" ? ' (text that contains ": " needs quotes)' : "";
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(levels - 1, child));
}

function offsetOf(node: unknown, [step, ...rest]: Path): number | undefined {
  if (isSeq(node) && typeof step === "number") {
    const item = node.items[step];
    return isNode(item) ? (offsetOf(item, rest) ?? item.range?.[0]) : undefined;
  }
  if (!isMap(node)) return undefined;
  const pair = node.items.find(({ key }) => isScalar(key) && String(key.value) === step);
  return pair && isScalar(pair.key) ? (offsetOf(pair.value, rest) ?? pair.key.range?.[0]) : undefined;
}

function faultsOf(issue: z.core.$ZodIssue, schema: z.ZodType, base: Path = []): Fault[] {
  const path = [...base, ...issue.path];
  const about = (message: string) => [{ path, message: path.length ? `${dotted(path)}: ${message}` : message }];

  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({
      path: [...path, key],
      message: `unknown key "${key}"${didYouMean(key, keysAt(schema, path))}`,
    }));
  }
  if (issue.input === undefined && issue.code !== "custom") return about("is missing");
  if (issue.code === "invalid_union") {
    // Of the shapes allowed here, report on the one that the value has.
    const meant = issue.errors.find((errors) => !errors.some(isWrongShape));
    if (meant) return meant.flatMap((inner) => faultsOf(inner, schema, path));
  }
  if (issue.code === "invalid_key") return about(issue.issues[0]?.message ?? issue.message);
  if (issue.code === "invalid_value") {
    const allowed = issue.values.map(String);
    return about(`should be one of ${allowed.join(", ")}${didYouMean(String(issue.input), allowed)}`);
  }
  return about(issue.message.replace(/^Invalid input: /, ""));
}

function dotted(path: Path): string {
  return path
    .map((step, index) => (typeof step === "number" ? `[${step}]` : `${index ? "." : ""}${String(step)}`))
    .join("");
}

function isWrongShape(issue: z.core.$ZodIssue): boolean {
  return issue.path.length === 0 && (issue.code === "invalid_type" || issue.code === "invalid_value");
}

/** The keys that a schema allows in the map at `path`. */
function keysAt(schema: z.core.$ZodType, path: Path): string[] {
  const [step, ...rest] = path;
  if (schema instanceof z.ZodObject) {
    if (step === undefined) return Object.keys(schema.shape);
    const child = schema.shape[String(step)];
    return child ? keysAt(child, rest) : [];
  }
  if (schema instanceof z.ZodArray) return keysAt(schema.element, rest);
  if (schema instanceof z.ZodRecord) return keysAt(schema.valueType, rest);
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => keysAt(option, path));
  if (schema instanceof z.ZodPipe) return [...keysAt(schema.in, path), ...keysAt(schema.out, path)];
  if (schema instanceof z.ZodLazy) return keysAt(schema.unwrap(), path);
  const { def } = schema._zod;
  return "innerType" in def && def.innerType instanceof z.ZodType ? keysAt(def.innerType, path) : [];
}
