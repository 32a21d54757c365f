/** Runs in the reader's browser: search, the filter by response, and showing long lists a part at a time. */
export const SCRIPT = `
const search = document.querySelector("input[type=search]");
const filters = [...document.querySelectorAll("[data-filter]")];
const lists = [...document.querySelectorAll(".list")].map((section) => ({
  section,
  step: section.id === "issues" ? 50 : 10,
  pages: 1,
  rows: [...section.querySelectorAll(".row")].map((row) => ({ row, text: row.textContent.toLowerCase() })),
}));
let filter;

function show() {
  const words = search.value.toLowerCase().split(/\\s+/).filter(Boolean);
  for (const button of filters) button.setAttribute("aria-pressed", button.dataset.filter === filter);
  for (const { section, step, pages, rows } of lists) {
    let found = 0;
    for (const { row, text } of rows) {
      const fits = (!filter || (row.dataset.response ?? filter) === filter) && words.every((word) => text.includes(word));
      found += fits;
      row.hidden = !fits || (found > step * pages && !row.open);
    }
    const total = rows.length.toLocaleString("en");
    section.querySelector("output").value = found === rows.length ? total : found.toLocaleString("en") + " of " + total;
    section.querySelector(".nothing").hidden = found > 0;
    section.querySelector(".more").hidden = found <= step * pages;
  }
}

function narrow(text, response) {
  search.value = text;
  filter = response;
  for (const list of lists) list.pages = 1;
  show();
}

function narrowIssues(text, response) {
  narrow(text, response);
  document.getElementById("issues").scrollIntoView();
}

function reveal(id) {
  const row = document.getElementById(id);
  if (!row?.matches(".row")) return;
  row.open = true;
  show();
  if (row.hidden) narrow("");
  row.scrollIntoView();
}

search.addEventListener("input", () => narrow(search.value, filter));
addEventListener("click", ({ target }) => {
  const { filter: response, month } = target.closest("button")?.dataset ?? {};
  if (response) narrowIssues(search.value, response === filter ? undefined : response);
  if (month) narrowIssues(month + "-", filter);
  const link = target.closest("a[href^='#']");
  if (link) reveal(link.hash.slice(1));
});
for (const list of lists) {
  list.section.querySelector(".more").addEventListener("click", () => {
    list.pages *= 2;
    show();
  });
}
show();
reveal(location.hash.slice(1));
`;
