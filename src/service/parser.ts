import { Piscina } from "piscina";
import { bundledKnowledge } from "../adapters/files/knowledge.js";
import type { IssueText } from "../report/types.js";
import { diagnoseRequest, termsOfIssue } from "./parse-tasks.js";
import { ownTurn } from "./time.js";

/** In characters. A light text takes a few milliseconds, and a heavy one more than a webhook should wait. */
const LIGHT = 8000;
const HEAVY = 70_000;
/** For the texts between those. Now and then one is parsed on the spot, which is quicker than starting a thread. */
const ALLOWANCE = { characters: 1_000_000, everyMs: 5000 };

const THREAD_IDLE_MS = 20_000;
const THREAD_HEAP_MB = 1024;
const LONGEST_MS = 120_000;

export type Parser = ReturnType<typeof createParser>;

/** Parses heavy reports on threads, so that webhooks are acknowledged meanwhile. */
export function createParser() {
  warmUp();
  const threads = new Piscina({
    filename: new URL("./parse-tasks.js", import.meta.url).href,
    minThreads: 0,
    maxThreads: 2,
    idleTimeout: THREAD_IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
  });
  let allowance = { left: 0, until: 0 };

  function mayRunHere(characters: number): boolean {
    if (characters <= LIGHT) return true;
    const now = performance.now();
    if (now > allowance.until) allowance = { left: ALLOWANCE.characters, until: now + ALLOWANCE.everyMs };
    if (characters > Math.min(HEAVY, allowance.left)) return false;
    allowance.left -= characters;
    return true;
  }

  function offloaded<Input, Output>(task: (input: Input) => Output, reportIn: (input: Input) => IssueText) {
    return async (input: Input): Promise<Output> =>
      mayRunHere(charactersIn(reportIn(input)))
        ? ownTurn().then(() => task(input))
        : threads.run(input, { name: task.name, signal: AbortSignal.timeout(LONGEST_MS) });
  }

  return {
    diagnose: offloaded(diagnoseRequest, ({ issue }) => issue),
    readTerms: offloaded(termsOfIssue, (issue) => issue),
  };
}

/** The first diagnosis builds the matcher's tables, and no reporter should wait for that. */
function warmUp(): void {
  const [entry] = bundledKnowledge().entries;
  diagnoseRequest({ issue: { title: "", body: entry?.examples[0]?.text ?? "" } });
}

function charactersIn(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 0;
  return Object.values(value).reduce<number>((sum, part) => sum + charactersIn(part), 0);
}
