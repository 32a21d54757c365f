import { bundledKnowledge } from "../adapters/files/knowledge.js";
import { type IssueTerms, termsOf } from "../history/terms.js";
import type { IssueText } from "../report/types.js";

// What a parsing thread can be asked to do, by the function's name.

export { diagnoseRequest } from "../adapters/files/knowledge.js";

export function termsOfIssue(issue: IssueText): IssueTerms {
  return termsOf(issue, bundledKnowledge());
}
