import type { Marker } from "./marker.js";

/** One call that changes an issue. A plan orders them so that any first part of it, once made, can be resumed. */
export type Write =
  | { type: "comment"; marker: Marker; text: string }
  | { type: "edit"; comment: number; marker: Marker; text: string }
  | { type: "delete"; comment: number }
  | { type: "react"; comment: number; content: "eyes" | "+1" | "confused" }
  | { type: "label"; labels: string[] }
  | { type: "unlabel"; label: string }
  | { type: "close"; reason: "completed" | "not_planned" }
  | { type: "reopen" };
