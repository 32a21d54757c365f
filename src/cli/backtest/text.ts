import { withoutControls } from "../../common/controls.js";
import type { PastIssue } from "../../history/types.js";
import { RESPONSES } from "../../workflows/backtest/replay.js";
import {
  counted,
  describeScore,
  describeSpike,
  describeUnjudged,
  judgedIn,
  PROOF_NAMES,
  RESPONSE_NAMES,
  type Summary,
  shareOf,
  type Tally,
} from "../../workflows/backtest/summary.js";

const MAX_MONTHS = 12;
const MAX_ROWS = 10;
const MAX_ISSUES = 5;
const BAR_WIDTH = 30;
const SHADES = { answered: "█", asked: "▓", linked: "▒", silent: "·" };

/** The summary, for a terminal. */
export function summaryText(name: string, summary: Summary): string {
  const { tally, months, entries, unexplained, excluded, links, spikes } = summary;
  const scores = links.scores.filter((score) => judgedIn(score) > 0);
  const matched = entries.filter(({ hits }) => hits.length > 0);
  const withdrawn = entries.filter(({ withdrawnFrom }) => withdrawnFrom.length > 0);
  const lines = [
    `${name}: ${counted(tally.total, "issue")}`,
    ...RESPONSES.map(
      (each) => `${column(tally[each])} ${column(shareOf(tally, each))}  ${SHADES[each]} ${RESPONSE_NAMES[each]}`,
    ),
    ...[...excluded].map(([reason, count]) => `${column("")} ${column(count)}    of those because ${reason}`),
    ...section(
      months.size > MAX_MONTHS ? `The last ${MAX_MONTHS} months` : "By month",
      [...months].slice(-MAX_MONTHS).map(([month, each]) => `  ${month}  ${barOf(each)}${column(each.total)}`),
    ),
    ...section(
      "Hits per entry",
      firstOf(
        matched.map(({ id, hits }) =>
          row(
            id,
            hits.map(({ issue }) => issue),
          ),
        ),
      ),
    ),
    ...section(
      "Withdrawn with /diagnose wrong",
      firstOf(withdrawn.map(({ id, withdrawnFrom }) => row(id, withdrawnFrom))),
    ),
    ...section("Links, where the history knows of an earlier issue", [
      ...scores.map((score) => `${column(judgedIn(score))}  ${PROOF_NAMES[score.proof]}: ${describeScore(score)}`),
      ...(links.unjudged > 0 ? [`${column("")}  ${describeUnjudged(links)}`] : []),
    ]),
    ...section(
      "Spikes",
      firstOf(
        spikes.map((spike) =>
          row(`${spike.kind === "cause" ? spike.entry : spike.pattern}, ${describeSpike(spike)}`, spike.issues),
        ),
      ),
    ),
    ...section(
      "Errors that no entry explains",
      firstOf(unexplained.map(({ pattern, issues }) => row(pattern, issues))),
    ),
  ];
  return withoutControls(lines.join("\n"));
}

function section(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? ["", heading, ...lines] : [];
}

function firstOf(rows: string[]): string[] {
  return rows.length > MAX_ROWS ? [...rows.slice(0, MAX_ROWS), "         and more, which --html shows"] : rows;
}

function row(label: string, issues: PastIssue[]): string {
  const latest = issues.slice(-MAX_ISSUES).map(({ number }) => `#${number}`);
  return `${column(issues.length)}  ${label}  (${issues.length > MAX_ISSUES ? "… " : ""}${latest.join(" ")})`;
}

function column(value: number | string): string {
  return value.toLocaleString("en").padStart(7);
}

function barOf(tally: Tally): string {
  let [bar, sum] = ["", 0];
  for (const response of RESPONSES) {
    sum += tally[response];
    bar = bar.padEnd(Math.round((BAR_WIDTH * sum) / Math.max(tally.total, 1)), SHADES[response]);
  }
  return bar.padEnd(BAR_WIDTH);
}
