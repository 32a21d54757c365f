import type { VersionField } from "../answer/version-fields.js";
import { create, element } from "./dom.js";

const panel = element("#versions");
const list = element(".fields", panel);
const rows = new Map<string, HTMLElement>();

/** What the reporter has typed, by component. */
export const corrections = new Map<string, string>();

/** Keeps the inputs that are already there, since one of them may be being typed in. */
export function showVersions(fields: VersionField[], onCorrection: () => void): void {
  panel.hidden = fields.length === 0;
  for (const [id, row] of rows) {
    if (fields.some((field) => field.id === id)) continue;
    row.remove();
    rows.delete(id);
  }
  for (const field of fields) {
    const row = rows.get(field.id) ?? addRow(field, onCorrection);
    const input = element<HTMLInputElement>("input", row);
    if (!corrections.has(field.id)) input.value = field.value;
    input.ariaInvalid = String(field.isInvalid);
    element("small", row).textContent = field.note;
  }
}

function addRow({ id, label }: VersionField, onCorrection: () => void): HTMLElement {
  const input = create("input", { autocomplete: "off", spellcheck: false, maxLength: 60 });
  input.setAttribute("aria-describedby", `note-${id}`);
  input.addEventListener("input", () => {
    corrections.set(id, input.value.trim());
    onCorrection();
  });
  const name = create("label", {}, label, create("span", { className: "unseen" }, " version"), input);
  const row = create("div", {}, name, create("small", { id: `note-${id}` }));
  rows.set(id, row);
  list.append(row);
  return row;
}
