import { redact } from "../common/redact.js";
import type { ErrorLine } from "./error-lines.js";
import { mask } from "./mask.js";
import { tellingWords } from "./signature.js";

const FROM_EACH = 3;

/** Words for a search engine that finds issues with any of them: the title's and the first errors' most telling. */
export function searchWords(title: string, errors: ErrorLine[]): string[] {
  const inTitle = tellingWords(mask(redact(title)));
  const inErrors = tellingWords(
    errors
      .slice(0, FROM_EACH)
      .map(({ masked }) => masked)
      .join("\n"),
  );
  return [...new Set([...inTitle.slice(0, FROM_EACH), ...inErrors.slice(0, FROM_EACH), ...inTitle])];
}
