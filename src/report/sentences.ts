import { withoutMarkup } from "./decoration.js";
import { startOf } from "./formats/index.js";
import type { Line, Sentence } from "./types.js";

const LONGEST_SENTENCE = 1000;
const SETTING = /^\s{0,80}(?:- )?[\w./"-]{1,80}[:=]\s{0,40}\S{0,200}$/;
/** Such as "Version: 1.2". */
const LABEL_AND_VALUE = /^[^:]{0,40}:\s*\S*$/;
const LEAST_WORDS = 4;
const COMMAND = /^\s{0,8}(?:[$❯] |\w{1,30}@[\w.-]{1,60}:)/;
/** Under "Expected behavior" too, people say what happened. */
const OBSERVED = /^(?!.{0,300}\b(?:should|would|expect))(?=.{0,300}\b(?:but|instead|however|until|used to)\b)/i;

/** What a person wrote on a line, up to where a pasted log begins; undefined for code and program output. */
export function proseOf({ text, fenced }: Line): string | undefined {
  if (fenced || COMMAND.test(text)) return undefined;
  const written = text.slice(0, startOf(text)?.offset);
  if (SETTING.test(written)) return undefined;
  const prose = withoutMarkup(written).trim();
  const symbols = prose.replace(/https?:\S+/g, "").match(/[{}[\]\\=|]|":|\S {3}/g)?.length ?? 0;
  return prose !== "" && symbols <= 2 + prose.length / 100 ? prose : undefined;
}

/** What the reporter says happened. What they expected describes a healthy system, and is left out. */
export function readSentences(lines: Line[]): Sentence[] {
  const paragraphs: Sentence[] = [];
  let open: Sentence | undefined;
  for (const line of lines) {
    const prose = line.section.includes("expect") && !OBSERVED.test(line.text) ? undefined : proseOf(line);
    if (prose && open && !line.opensBlock && /^[a-z]/.test(line.text)) {
      open.text += ` ${prose}`;
      continue;
    }
    open = prose ? { text: withoutLabel(prose, line), line: line.number } : undefined;
    if (open) paragraphs.push(open);
  }
  return paragraphs.flatMap(({ text, line }) =>
    text
      .split(/(?<=[.!?])(?<!\b(?:e\.g|i\.e|etc|vs)\.) /)
      .map((sentence) => ({ text: sentence.slice(0, LONGEST_SENTENCE), line })),
  );
}

/** It says something of the fault, as a heading, a greeting or a labelled value doesn't. */
export function isDescription({ text }: Sentence): boolean {
  return !LABEL_AND_VALUE.test(text) && text.split(" ", LEAST_WORDS).length === LEAST_WORDS;
}

/** A form's own label can share the line: "Observed Behavior: nodes never join". */
function withoutLabel(prose: string, { section, text }: Line): string {
  const isLabelled = /^\W{0,4}(?:\*\*|__)/.test(text) && prose.toLowerCase().startsWith(`${section}:`);
  return isLabelled && /behaviou?r|steps|description/.test(section) ? prose.slice(section.length + 1).trim() : prose;
}
