import { fold } from "../../report/fold.js";
import type { LogRecord } from "../../report/types.js";
import { type Clue, inEach, inOneFile, nearestTo } from "./clue.js";
import { literalsOf, printedIn } from "./literals.js";
import type { Tree } from "./tree.js";

/** As zap and klog print it: the file, and at most its folder. */
const CALLER = /(?<![\w./@-])((?:[\w.-]{1,80}\/)?[\w.-]{1,80}\.go):(\d{1,6})\b/;
const LOGS_ERROR = /\.(?:Error|Fatal|Warn|Panic)\w*\(/;
const MAX_FILES = 20;

/** The lines that logged an error. */
export function callerClues(records: LogRecord[]): Clue[] {
  return records.flatMap(({ level, fields, text }): Clue[] => {
    const isError = level ? level === "error" || level === "warning" : text.includes('"error":');
    const [, file, line] = (isError && CALLER.exec(fields.caller ?? text.slice(0, 400))) || [];
    return file ? [{ kind: "message", locate: (trees) => locateCaller(file, Number(line), text, trees) }] : [];
  });
}

/** Libraries have files of the same names, so the file has to hold the message, or log an error on that very line. */
async function locateCaller(file: string, line: number, record: string, trees: Tree[]) {
  const lines = await inEach(trees, async (tree) => {
    const paths = (await tree.filesEndingIn(file)).slice(0, MAX_FILES);
    const read = paths.map(async (path) => (await tree.lines(path)).map((text, at) => ({ path, line: at + 1, text })));
    return (await Promise.all(read)).flat();
  });
  const printed = fold(record);
  const printing = lines.filter(({ text }) =>
    literalsOf(text, file).some((literal) => (printedIn(printed, literal)?.words ?? 0) >= 2),
  );
  const logging = lines.filter((each) => file.includes("/") && each.line === line && LOGS_ERROR.test(each.text));
  return (
    inOneFile(printing.filter((each) => each.line === line)) ??
    inOneFile(printing.length > 0 ? nearestTo(line, printing) : logging)
  );
}
