import { fold } from "../report/fold.js";
import type { ErrorLine } from "./error-lines.js";

/** What test frameworks print for any failed test. */
const BOILERPLATE = [
  // Ginkgo and Gomega
  /passed to (?:Eventually|Consistently)|\w{0,40}(?:matcher|Error) expects an? |\b(?:Gomega|Ginkgo)\b/i,
  /additional failures detected|not to contain element matching|Unexpected error:?$|Expected (?:success|failure|an error to have occurred)/,
  /^\{?(?:\[FAILED\] )?(?:Timed out|Failed) after [\d.]+s|\[(?:FAIL|FAILED|PANICKED|TIMEDOUT)\]|^FAIL!|\bSummarizing \d+ Fail/,
  /\b(?:Test Suite Failed|Test Panicked|suite timeout occurred)|^<\*?[\w.]+(?: \| 0x\w+)?>:/i,
  /^(?:not )?to (?:be|equal|match|have|contain|succeed)\b/,
  /all parallel procs|collected from the running processes/,
  // Prow's Docker, as a job ends
  /\bdocker-ssd\.pid\b/,
  // The name of a failed test, as copied from Prow's page
  /\bexpand_less\b/,
  // go test and testify
  /^(?:--- )?FAIL\b|=== RUN |\(-want,? ?\+got\)|^Error(?: Trace:|:\s+(?:Not equal|Should be|Received unexpected error))|test timed out after/,
  // JUnit and Maven
  /\bTests run: \d+|There (?:are|were) test failures|expected: ?<.*> but was|TestTimedOutException|<<< (?:FAILURE|ERROR)!/,
  // pytest, unittest, Jest and cargo test
  /^FAILED (?:\S+::|\((?:failures|errors)=)|\b\d+ failed[,;| ]+\d+ (?:passed|ignored|pending|total)|expect\(received\)/i,
  /^test (?:result: |\S+ \.\.\. )FAILED|assertion (?:failed: )?`\(?left [!=]= right/,
];

/** Gomega prints a test's own description of an assertion on the line above "Expected". */
const ABOVE_EXPECTED = /^(.{1,300})\r?\n\s{0,20}Expected[ \t]*\r?$/gm;

/** The lines that the program printed, as against those that say only that a test failed. `text` is their report. */
export function withoutTestOutput(errors: ErrorLine[], text: string): ErrorLine[] {
  const descriptions = new Set([...text.matchAll(ABOVE_EXPECTED)].map(([, line = ""]) => fold(line)));
  return errors.filter(({ text }) => !descriptions.has(fold(text)) && !BOILERPLATE.some((each) => each.test(text)));
}
