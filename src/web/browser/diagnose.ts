// The first page: every change to the box or to a version is answered.
import type { Answer } from "../answer/answer.js";
import { startAsker } from "./asker.js";
import { element } from "./dom.js";
import { contents, selectLine, showProblem, watchBox } from "./report-box.js";
import { corrections, showVersions } from "./version-inputs.js";

const NOTHING: Answer = { status: "", html: { answer: "", lines: "", report: "" }, versions: [] };
/** An answer that comes sooner than this needs no word of waiting. */
const PATIENCE_MS = 300;

const status = element("#status");
const answer = element("#answer");
let waiting: number | undefined;

const ask = startAsker(element("#site").textContent, (reply) => {
  if ("error" in reply) showProblem(`The diagnosis failed: ${reply.error}.`);
  show("error" in reply ? NOTHING : reply);
});

function update(): void {
  const report = contents();
  ask(report && { ...report, versions: Object.fromEntries(corrections) });
  if (!report) {
    show(NOTHING);
    return;
  }
  waiting ??= window.setTimeout(() => {
    status.textContent = "Reading…";
    answer.ariaBusy = "true";
  }, PATIENCE_MS);
}

function show(shown: Answer): void {
  clearTimeout(waiting);
  waiting = undefined;
  if (status.textContent !== shown.status) status.textContent = shown.status;
  answer.ariaBusy = "false";
  element("#empty").hidden = shown !== NOTHING;
  const wasUnfolded = document.querySelector("#report [open]") !== null;
  for (const [id, markup] of Object.entries(shown.html)) element(`#${id}`).innerHTML = markup;
  document.querySelector("#report details")?.toggleAttribute("open", wasUnfolded);
  // Leaving the page would lose what was pasted.
  for (const link of document.querySelectorAll<HTMLAnchorElement>("#answer a, #report a")) link.target = "_blank";
  showVersions(shown.versions, update);
}

addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const { line, copy } = target.dataset;
  if (line) selectLine(Number(line));
  if (!copy) return;
  try {
    await navigator.clipboard.writeText(copy);
    target.textContent = "Copied";
  } catch {
    target.textContent = "Select the text to copy it";
  }
});

watchBox(update, () => corrections.clear());
// Something may have been pasted while the script was loading.
update();
