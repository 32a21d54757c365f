import type { Finding } from "../../matchers/types.js";
import type { Advisor } from "../advisor.js";
import { likelyCause, shownFindings } from "./findings.js";

/** The entries that match the report. */
export const causes: Advisor<Finding> = {
  gather: async ({ diagnosis }) => shownFindings(diagnosis),

  present(findings, diagnosis) {
    const cause = likelyCause(diagnosis);
    return {
      section: [{ type: "findings", findings, managed: diagnosis.managed }],
      warrantsComment: true,
      basis: "known causes",
      label: cause && (cause.verdict === "regression" ? "possible-regression" : "known-cause"),
    };
  },
};
