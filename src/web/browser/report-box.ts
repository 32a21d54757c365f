import { LIMITS } from "../../adapters/attachments/limits.js";
import { isBinary } from "../../adapters/files/decode.js";
import { messageOf } from "../../common/errors.js";
import type { AttachedText } from "../../report/types.js";
import { create, element } from "./dom.js";
import { OVERSIZED, readText } from "./read-file.js";

/** A browser lays a text box out again at every key, which is slow past this. Longer texts are kept beside it. */
const LONGEST_IN_BOX = 128 * 1024;
const PASTED = "Pasted text";

const box = element<HTMLTextAreaElement>("#text");
const picker = element<HTMLInputElement>("#picker");
const problem = element("#problem");
let files: AttachedText[] = [];

/** What the reporter has given, or undefined while that is nothing. */
export function contents(): { text: string; files: AttachedText[] } | undefined {
  return /\S/.test(box.value) || files.length > 0 ? { text: box.value, files } : undefined;
}

export function showProblem(text: string): void {
  problem.textContent = text;
}

/** `onReplace` comes before a change that leaves nothing of the earlier report. */
export function watchBox(onChange: () => void, onReplace: () => void): void {
  function changed(): void {
    element("#files").replaceChildren(...files.map(chipOf));
    if (!contents()) onReplace();
    onChange();
  }

  function chipOf(file: AttachedText): HTMLElement {
    const remove = create("button", { type: "button", ariaLabel: `Remove ${file.name}` }, "Remove");
    remove.addEventListener("click", () => {
      files = files.filter((other) => other !== file);
      box.focus();
      changed();
    });
    const size = `${Math.ceil(file.text.length / 1024).toLocaleString("en")} KB`;
    return create("li", {}, create("b", {}, file.name), create("span", {}, size), remove);
  }

  async function add(name: string, blob: Blob): Promise<void> {
    try {
      const text = await readText(blob);
      if (files.reduce((sum, file) => sum + file.text.length, text.length) > LIMITS.bytes)
        throw new Error(`too much: with the other files, it is ${OVERSIZED}`);
      if (fitsInBox(text) && !/\S/.test(box.value)) box.value = text;
      else files = [...files, { name: unusedName(name), text }];
    } catch (error) {
      showProblem(`${problem.textContent} ${name} is ${messageOf(error)}.`.trim());
    }
    changed();
  }

  async function addAll(chosen: File[]): Promise<void> {
    showProblem("");
    for (const file of chosen) await add(file.name, file);
  }

  box.addEventListener("paste", (event) => {
    const { clipboardData } = event;
    const text = clipboardData?.getData("text/plain") ?? "";
    if (text && files.length === 0 && box.selectionEnd - box.selectionStart === box.value.length) onReplace();
    if (text && fitsInBox(text)) return;
    event.preventDefault();
    addAll(text ? [new File([text], PASTED)] : [...(clipboardData?.files ?? [])]);
  });
  box.addEventListener("input", () => {
    showProblem("");
    // Text can also arrive by dragging, or from an extension.
    if (fitsInBox(box.value)) return changed();
    const pasted = new File([box.value], PASTED);
    box.value = "";
    addAll([pasted]);
  });

  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    box.classList.add("dropping");
  });
  addEventListener("dragleave", () => box.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    box.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    addAll([...event.dataTransfer.files]);
  });

  element("#choose").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    addAll([...(picker.files ?? [])]);
    picker.value = "";
  });
  element("#clear").addEventListener("click", () => {
    [box.value, files] = ["", []];
    showProblem("");
    box.focus();
    changed();
  });
}

function fitsInBox(text: string): boolean {
  return text.length <= LONGEST_IN_BOX && !isBinary(text);
}

/** Evidence names its file, and calls the box `body`. */
function unusedName(name: string, copy = 1): string {
  const tried = copy === 1 ? name : `${name} (${copy})`;
  return ["body", "title", ...files.map((file) => file.name)].includes(tried) ? unusedName(name, copy + 1) : tried;
}

export function selectLine(number: number): void {
  const lines = box.value.split("\n", number);
  const end = lines.join("\n").length;
  const start = end - (lines.at(-1)?.length ?? 0);
  // Browsers scroll to the caret on focus, but not to a selection.
  box.setSelectionRange(start, start);
  box.blur();
  box.focus();
  box.setSelectionRange(start, end);
}
