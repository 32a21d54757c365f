import { type Html, html } from "../../../comment/html.js";
import { RESPONSES } from "../../../workflows/backtest/replay.js";
import { counted, RESPONSE_NAMES, shareOf, type Tally } from "../../../workflows/backtest/summary.js";

/** As many as fit on a phone. */
const MAX_LABELS = 6;

/** Each month's shares, stacked. A bar is a button that searches for its month. */
export function chart(months: Map<string, Tally>): Html {
  const labels = labelsOf([...months.keys()]);
  const bars = [...months].map(([month, tally]) => {
    const shares = RESPONSES.map((response) => `${shareOf(tally, response)} ${RESPONSE_NAMES[response]}`);
    const description = [`${month}: ${counted(tally.total, "issue")}`, ...(tally.total > 0 ? shares : [])].join(", ");
    return html`<button type="button" data-month="${month}" title="${description}" aria-label="${description}">
<svg viewBox="0 0 1 100" preserveAspectRatio="none" aria-hidden="true">${stack(tally)}</svg>${labels.has(month) && html`<span>${labels.get(month) ?? ""}</span>`}</button>`;
  });
  const legend = RESPONSES.map((response) => html`<span class="tag ${response}">${RESPONSE_NAMES[response]}</span>`);
  return html`<div class="chart"><div class="axis"><span>100%</span><span>50%</span><span>0%</span></div>
<div class="bars">${bars}</div></div><p class="legend">${legend}</p>`;
}

function stack(tally: Tally): Html[] {
  let top = 100;
  return RESPONSES.filter((response) => tally[response] > 0).map((response) => {
    const height = (100 * tally[response]) / tally.total;
    top -= height;
    return html`<rect class="${response}" width="1" y="${top.toFixed(2)}" height="${height.toFixed(2)}"/>`;
  });
}

/** Years where there are several, and months otherwise. */
function labelsOf(months: string[]): Map<string, string> {
  const years = months.filter((month) => month.endsWith("-01"));
  const [marks, length, most] = years.length >= 3 ? [years, 4, MAX_LABELS] : [months, 7, MAX_LABELS - 2];
  const step = Math.ceil(marks.length / most);
  return new Map(marks.filter((_, index) => index % step === 0).map((month) => [month, month.slice(0, length)]));
}
