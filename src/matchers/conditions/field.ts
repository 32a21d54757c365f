import { redact } from "../../common/redact.js";
import type { FieldCondition } from "../../knowledge/condition.js";
import { listOf } from "../../knowledge/values.js";
import { WILDCARD } from "../../report/fold.js";
import { isTyped } from "../../report/report.js";
import type { Document, Field, Post } from "../../report/types.js";
import type { ConditionResult, Hit, MatchContext } from "../context.js";
import { shortened } from "../excerpt.js";
import { memoised } from "../memoised.js";

const STEP = /([^.[\]]*)(?:\[([^\]]*)\])?(?:\.|$)/g;

const wantedSteps = memoised((path: string) => stepsOf(path.toLowerCase().replaceAll(" ", "")));

interface FieldResult {
  truth: boolean | undefined;
  field?: Field | undefined;
}

export function matchField({ kind, ...paths }: FieldCondition, { search, since }: MatchContext): ConditionResult {
  if (search.posts.every(({ documents }) => documents.length === 0)) return { truth: undefined, hits: [] };
  const kinds = kind === undefined || kind === null ? undefined : valuesOf(kind);
  const wanted = Object.entries(paths).map(([path, value]) => ({
    steps: wantedSteps(path),
    values: value === null ? null : valuesOf(value),
  }));
  let isContradicted = false;
  for (const post of search.posts.filter((each) => each.turn >= since && isTyped(each))) {
    for (const document of post.documents) {
      const isOfKind = document.kind !== undefined && kinds?.some((value) => fits(document.kind ?? "", value)) === true;
      if (kinds && !isOfKind && (document.kind !== undefined || wanted.length === 0)) continue;
      const results = wanted.map(({ steps, values }) =>
        checkField(document, steps, values, isOfKind && isWhole(document)),
      );
      if (results.every(({ truth }) => truth)) {
        return {
          truth: true,
          hits: [
            hitAt(
              post,
              document,
              results.flatMap(({ field }) => field ?? []),
            ),
          ],
        };
      }
      isContradicted ||= results.some(({ truth }) => truth === false);
    }
  }
  return { truth: isContradicted ? false : undefined, hits: [] };
}

function valuesOf(value: NonNullable<FieldCondition[string]>): string[] {
  return listOf(value).map((each) => String(each).toLowerCase());
}

/** An object with its `spec`, or with more than the few lines that identify it. */
function isWhole({ fields }: Document): boolean {
  return fields.some(({ path }) => path === "spec") || fields.length > 8;
}

function checkField(
  { fields }: Document,
  steps: PathStep[],
  values: string[] | null,
  isWholeObject: boolean,
): FieldResult {
  const last = steps.at(-1)?.key ?? "";
  const present = fields.filter(({ path }) => path.endsWith(last) && isSamePlace(stepsOf(path), steps));
  if (present.length === 0) return { truth: isWholeObject ? values === null : undefined };
  if (values === null) return { truth: false };
  const field = present.find(({ value }) => values.some((wanted) => fits(value.toLowerCase(), wanted)));
  // A template's value isn't known until Helm or Terraform fills it in.
  const isTemplate = present.some(({ value }) => /\{\{|\$\{/.test(value));
  return { truth: field ? true : isTemplate ? undefined : false, field };
}

interface PathStep {
  key: string;
  item: string | undefined;
}

function stepsOf(path: string): PathStep[] {
  return Array.from(path.matchAll(STEP), ([, key = "", item]) => ({ key, item })).filter(
    ({ key, item }) => key || item,
  );
}

/** One path is the tail of the other, and the pasted one has every item that the wanted one picks. */
function isSamePlace(pasted: PathStep[], wanted: PathStep[]): boolean {
  return wanted.every(({ key, item }, index) => {
    const step = pasted[index + pasted.length - wanted.length];
    return step ? (step.key === key || step.key === "") && (!item || step.item === item) : !item;
  });
}

function fits(value: string, wanted: string): boolean {
  const [first = "", ...rest] = wanted.split(WILDCARD);
  const last = rest.pop();
  if (last === undefined) return value === first;
  let at = value.startsWith(first) ? first.length : -1;
  for (const piece of rest) {
    const next = at < 0 ? -1 : value.indexOf(piece, at);
    at = next < 0 ? -1 : next + piece.length;
  }
  return at >= 0 && value.slice(at).endsWith(last);
}

function hitAt(post: Post, document: Document, fields: Field[]): Hit {
  const field =
    fields.find(({ value }) => value) ?? fields[0] ?? document.fields.find(({ path }) => /kind$/.test(path));
  return {
    from: "field",
    post,
    weight: fields.reduce((sum, { path, value }) => sum + path.length + value.length, 0),
    quote: () => ({ text: shortened(redact(describe(post, field))), line: field?.line ?? 1, count: 1 }),
  };
}

/** The key as the reporter spelled it, with the value that matched. */
function describe({ lines }: Post, field: Field | undefined): string {
  const written = lines.find(({ number }) => number === field?.line)?.text.trim() ?? "";
  return field && !written.includes(field.value) ? `${written} ${field.value}` : written;
}
