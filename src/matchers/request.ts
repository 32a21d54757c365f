import type { KnowledgeFile } from "../knowledge/yaml.js";
import type { IssueText } from "../report/types.js";
import type { DiagnoseOptions } from "./types.js";

/** Plain data, so that it can be sent to a worker thread. */
export interface DiagnosisRequest {
  issue: IssueText;
  /** The repository's own entries and issue templates, and its pack if it has one. */
  own?: KnowledgeFile[] | undefined;
  options?: DiagnoseOptions | undefined;
}
