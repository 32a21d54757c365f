import type { Answered } from "./answers.js";

/** A measure is the share of `true` among the outcomes. A case that it doesn't apply to has none. */
export type Measure = {
  name: string;
  of: string;
  outcomes(answered: Answered): boolean[];
} & ({ atLeast: number } | { atMost: number });

const isHelped = ({ findings, entries }: Answered) => findings.some(({ id }) => entries.includes(id));

/** Each limit is a little worse than what was measured when it was set. Tighten it when the figure improves. */
export const MEASURES: Measure[] = [
  {
    name: "helped",
    of: "reports that an entry fits",
    atLeast: 0.6,
    outcomes: (answered) => (answered.entries.length > 0 ? [isHelped(answered)] : []),
  },
  {
    name: "fitting",
    of: "first findings",
    atLeast: 0.9,
    outcomes: ({ findings, entries }) => findings.slice(0, 1).map(({ id }) => entries.includes(id)),
  },
  {
    name: "likely",
    of: "findings called likely",
    atLeast: 0.9,
    outcomes: ({ findings, entries }) =>
      findings.filter(({ confidence }) => confidence === "likely").map(({ id }) => entries.includes(id)),
  },
  {
    name: "asked",
    of: "reports that need a question",
    atLeast: 0.5,
    outcomes: (answered) => (answered.ask === "needed" ? [answered.questions.length > 0 || isHelped(answered)] : []),
  },
  {
    name: "needlessly asked",
    of: "reports that need none",
    atMost: 0.2,
    outcomes: ({ ask, questions }) => (ask === "needless" ? [questions.length > 0] : []),
  },
];
