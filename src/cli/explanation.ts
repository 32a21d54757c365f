import { styleText } from "node:util";
import { withoutControls } from "../common/controls.js";
import type { ConditionTrace, Explanation } from "../matchers/explain.js";

const MAX_NEAR = 5;

export function describeExplanations(packs: string[], explanations: Explanation[]): string {
  const header = `Packs: ${packs.join(", ") || "none apply; name the project with --repo"}`;
  const legend = `${markOf(true)} holds  ${markOf(false)} does not  ${markOf(null)} the report doesn't say`;
  if (explanations.length === 0) return `${header}\nNo entry came near.`;
  const shown = explanations.slice(0, explanations.filter(({ confidence }) => confidence).length + MAX_NEAR);
  const left = explanations.length - shown.length;
  const rest = left > 0 ? [`${left} more came less near. --json lists them all.`] : [];
  return [`${header}\n${legend}`, ...shown.map(describe), ...rest].join("\n\n");
}

function describe(explanation: Explanation): string {
  const { id, confidence, reason } = explanation;
  const groups = (["likely", "possible", "unless"] as const).flatMap((group) =>
    explanation[group].length > 0 ? [`  ${group}:`, ...explanation[group].flatMap((step) => linesOf(step, 2))] : [],
  );
  return [`${styleText("bold", id)}: ${confidence ?? `not offered, because ${reason}`}`, ...groups].join("\n");
}

function linesOf({ condition, holds, at, steps }: ConditionTrace, depth: number): string[] {
  const place = at ? styleText("dim", `  (${withoutControls(at)})`) : "";
  const line = `${"  ".repeat(depth)}${markOf(holds)} ${withoutControls(condition)}${place}`;
  return [line, ...steps.flatMap((step) => linesOf(step, depth + 1))];
}

function markOf(holds: boolean | null): string {
  return holds === null ? styleText("yellow", "?") : holds ? styleText("green", "✓") : styleText("red", "✗");
}
