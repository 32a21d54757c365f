import { styleText } from "node:util";
import { stringify } from "yaml";
import { knowledgeWith } from "../../adapters/files/knowledge.js";
import { Failure } from "../../common/errors.js";
import { findEntry } from "../../knowledge/knowledge.js";
import { didYouMean } from "../../knowledge/nearest.js";
import { checkedEntries } from "../own-knowledge.js";
import { print } from "../terminal.js";

interface Options {
  knowledge?: string;
  json?: boolean;
}

export function list(options: Options): void {
  const { entries } = knowledgeWith(checkedEntries(options.knowledge));
  if (options.json) {
    print(
      JSON.stringify(
        entries.map(({ id, pack, kind, title, sources }) => ({ id, pack, kind, title, sources })),
        null,
        2,
      ),
    );
    return;
  }
  const width = Math.max(...entries.map(({ id }) => id.length));
  for (const { id, kind, title } of entries)
    print(`${styleText("bold", id.padEnd(width))}  ${styleText("dim", kind.padEnd(16))}  ${title}`);
}

/** As a valid entry file, so that a repository can start its own version from it. */
export function show(wanted: string, options: Options): void {
  const knowledge = knowledgeWith(checkedEntries(options.knowledge));
  const found = findEntry(knowledge, wanted);
  if (!found)
    throw new Failure(
      `there is no entry "${wanted}"${didYouMean(
        wanted,
        knowledge.entries.map(({ id }) => id),
      )}`,
    );
  const { id, pack, ...keys } = found;
  const isSet = (value: unknown) =>
    Boolean(value) && (typeof value !== "object" || Object.keys(value ?? {}).length > 0);
  print(styleText("dim", `# ${id}${pack ? `, in the pack ${pack}` : ""}`));
  print(
    stringify(Object.fromEntries(Object.entries(keys).filter(([, value]) => isSet(value))), {
      lineWidth: 100,
    }).trimEnd(),
  );
}
