import type { Advice } from "../advice/advice.js";
import type { ShippedFix } from "../advice/shipped.js";

/** The advice that one plan needs. */
export interface GatheredAdvice {
  /** On the report; absent when it needn't be read. */
  advice?: Advice | undefined;
  /** Of the likely cause, or on a closed issue, of the change that closed it. */
  fix?: ShippedFix | undefined;
  /** On what others than the reporter sent with `/diagnose`, by their comment's id. */
  pastes?: Map<number, Advice> | undefined;
  /** The reply to `/diagnose learn`. */
  draft?: string | undefined;
  /** The reply to `/diagnose trace`. */
  trace?: string | undefined;
}
