import type { VersionField } from "../knowledge/own-templates.js";

const wordsIn = (list: string) => new Set(list.split(/\s+/));

/** What a question for a version has besides the name of the thing. */
const ASKING = wordsIn(`version what which of the are you your is do did using use used running run on in this bug occur
  installed affected current exact number please provide information info or and release commit hash sha tag branch build`);
/** What a project calls itself. */
const ITSELF = wordsIn(
  "app application software package library plugin extension module provider chart helm cli sdk gem",
);
/** What a project runs on, and is often named after. */
const PLATFORMS =
  wordsIn(`os node js nodejs python go java ruby rust php docker kubernetes k8s browser react vue angular
  terraform ansible android ios linux windows macos`);

/** The one that asks for the project's own version. Of two that are equally likely, neither. */
export function projectFieldOf(fields: VersionField[], repo: string | undefined): VersionField | undefined {
  const name = wordsOf(repo?.split("/")[1] ?? "");
  const isIn = (words: string[]) => (subject: string[]) =>
    subject.every((word) => (words.includes(word) && !PLATFORMS.has(word)) || ITSELF.has(word));
  const tests: ((subject: string[], field: VersionField) => boolean)[] = [
    (subject) => name.length > 0 && subject.filter((word) => !ITSELF.has(word)).join("") === name.join(""),
    (subject) => name.length > 0 && subject.join("") === name.join(""),
    (subject) => subject.length > 0 && isIn([])(subject),
    (subject) => subject.length > 0 && isIn(name)(subject),
    (subject, { form }) => subject.length > 0 && isIn(wordsOf(form))(subject),
    (subject) => subject.length === 0,
  ];
  for (const test of tests) {
    const found = fields.filter((field) => test(subjectOf(field), field));
    const subjects = new Set(found.map((field) => subjectOf(field).join()));
    if (subjects.size === 1) return found.find(({ command }) => command) ?? found[0];
  }
  return undefined;
}

/** What the field calls the project, in its own spelling. */
export function nameIn(field: VersionField): string | undefined {
  const subject = subjectOf(field).filter((word) => !ITSELF.has(word));
  const words = field.label.match(/[\p{L}\d][\p{L}\d.-]*/gu) ?? [];
  return words.filter((word) => wordsOf(word).some((part) => subject.includes(part))).join(" ") || undefined;
}

function subjectOf({ label }: VersionField): string[] {
  return wordsOf(label).filter((word) => !ASKING.has(word));
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}
