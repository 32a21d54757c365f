import { basename } from "node:path";
import { z } from "zod";
import { Failure, messageOf } from "../common/errors.js";

/** The first key of an issue as JSON, alone or in arrays. A JSON log begins with others. */
const ISSUE_JSON =
  /^[\s[]*\{\s*"(?:title|body|repo|user|author|labels|comments|number|url|assignees|closed|closedAt|createdAt|state)"\s*:/;
const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]]/g;

/** Also when it is broken: a cut-off issue must be refused, and not searched as a log. */
export function isIssueJson(text: string, name: string): boolean {
  if ((ISSUE_JSON.test(text) && /"(?:title|body)"\s*:/.test(text)) || /^\s*\[\s*\]\s*$/.test(text)) return true;
  if (!/^[\s[]*\{/.test(text)) return false;
  try {
    const [{ title, body }] = [JSON.parse(text)].flat(2);
    return typeof title === "string" && body !== undefined;
  } catch {
    return /\.jsonl?$/i.test(basename(name)) && !/"(?:level|severity|msg|message|log)"\s*:/.test(text.slice(0, 2000));
  }
}

/** The one issue in a file. `name` is the file's, for the message of a `Failure`. */
export function parseIssue<Schema extends z.ZodType>(json: string, name: string, schema: Schema): z.output<Schema> {
  if (!isArray(json)) return checked(parseJson(json, name), name, schema);
  const items = itemsOf(json, name);
  if (items.length === 1) return checked(items[0], name, schema);
  const advice = items.length > 0 ? "; pick one, or use diagnose --jsonl or backtest for all" : "";
  throw new Failure(`${name}: is a JSON array of ${items.length} issues, where one was expected${advice}`);
}

/** The issues in a file that has one a line, or arrays of them. Each is parsed when it is asked for. */
export function* parseIssues<Schema extends z.ZodType>(
  text: string,
  name: string,
  schema: Schema,
): Generator<z.output<Schema>> {
  if (isArray(text)) {
    for (const [index, item] of itemsOf(text, name).entries())
      yield checked(item, `${name}, item ${index + 1}`, schema);
    return;
  }
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() !== "") yield parseIssue(line, `${name}, line ${index + 1}`, schema);
  }
}

function isArray(text: string): boolean {
  return /^\s*\[/.test(text);
}

/** `gh api --paginate` prints one array for each page, or with `--slurp` an array of those. */
function itemsOf(text: string, name: string): unknown[] {
  const arrays: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACKET)) {
    if (token === "[") depth += 1;
    if (token !== "]" || --depth > 0) continue;
    arrays.push(text.slice(start, index + 1));
    start = index + 1;
  }
  return [...arrays, text.slice(start)].flatMap((json) => (json.trim() ? [parseJson(json, name)].flat(2) : []));
}

function parseJson(json: string, where: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    // V8 quotes the input, which may hold a secret.
    const problem = messageOf(error).replace(/(?:, |^)(?:\.\.\.)?".*/s, "");
    throw new Failure(`${where}: not valid JSON: ${problem || "not an object"}`);
  }
}

function checked<Schema extends z.ZodType>(data: unknown, where: string, schema: Schema): z.output<Schema> {
  const isIssue = typeof data === "object" && data !== null && ("title" in data || "body" in data);
  if (!isIssue) throw new Failure(`${where}: not an issue: expected an object with "title" or "body"`);
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [{ path, message } = { path: [], message: "" }] = result.error.issues;
  const problem = message
    .replace(/^Invalid input(?:: |$)/, "")
    .replace(/^expected \w+, received undefined$/, "is missing");
  throw new Failure(`${where}: ${z.core.toDotPath(path)}: ${problem || "has the wrong type"}`);
}
