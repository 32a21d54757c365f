// The catalogue: narrows the list that the page already has. The filters are kept after the address's #, to be shared.
import compare from "semver/functions/compare.js";
import { numbersIn } from "../../report/versions/numbers.js";
import { type BugReleases, bugIn } from "../known-bugs.js";
import { element } from "./dom.js";

const NEVER = "99999999.0.0";

const list = element(".entries");
const form = element<HTMLFormElement>(".filters");
const input = (name: string) => element<HTMLInputElement | HTMLSelectElement>(`[name=${name}]`, form);
const NAMES = ["q", "kind", "pack", "line", "version"];

const rows = [...document.querySelectorAll<HTMLElement>(".entries > li")].map((row) => ({
  row,
  words: `${row.textContent} ${row.dataset.words}`.toLowerCase(),
  releases: JSON.parse(row.dataset.releases ?? "{}") as Record<string, BugReleases>,
  fix: element(".fix", row),
  allFixes: element(".fix", row).textContent,
}));

function show(): void {
  const [query = "", kind, pack, line = "", typed = ""] = NAMES.map((name) => input(name).value.trim());
  const wanted = query.toLowerCase().match(/[\p{L}\p{N}_.]*[\p{L}\p{N}]/gu) ?? [];
  const version = numbersIn(typed)[0]?.version;

  const judged = rows.map((each) => ({
    ...each,
    bug: version && each.releases[line] ? bugIn(version, each.releases[line]) : undefined,
  }));
  for (const { row, words, bug, fix, allFixes } of judged) {
    row.hidden =
      Boolean((kind && row.dataset.kind !== kind) || (pack && row.dataset.pack !== pack) || (version && !bug)) ||
      !wanted.every((word) => words.includes(word));
    fix.textContent = bug ? (bug.fix ? `Nearest fix: ${bug.fix}` : "No fixed release is known") : allFixes;
    fix.classList.toggle("nearest", Boolean(bug?.fix));
  }

  // The smallest upgrade first.
  const sorted = judged.toSorted((a, b) => compare(a.bug?.fix ?? NEVER, b.bug?.fix ?? NEVER)).map(({ row }) => row);
  if (sorted.some((row, index) => list.children[index] !== row)) list.append(...sorted);

  const found = rows.filter(({ row }) => !row.hidden).length;
  const isInvalid = typed !== "" && !version;
  input("version").ariaInvalid = String(isInvalid);
  element("#none").hidden = found > 0 || query === "";
  element("#count").textContent = isInvalid ? "Write the version as in 1.2.3." : countOf(found, version);
}

function countOf(found: number, version: string | undefined): string {
  if (!version)
    return `${found < rows.length ? `${found} of ` : ""}${rows.length} ${rows.length === 1 ? "entry" : "entries"}`;
  const project = element("[name=line] :checked", form).textContent;
  return `${found} known ${found === 1 ? "bug" : "bugs"} can affect ${project} ${version}`;
}

function restore(): void {
  const saved = new URLSearchParams(location.hash.slice(1));
  for (const name of NAMES) input(name).value = saved.get(name) ?? (name === "line" ? input(name).value : "");
  show();
}

form.hidden = false;
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  show();
  const set = NAMES.filter((name) => input(name === "line" ? "version" : name).value);
  history.replaceState(null, "", `#${new URLSearchParams(set.map((name) => [name, input(name).value]))}`);
});
addEventListener("hashchange", restore);
restore();
