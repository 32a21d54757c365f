import type { Probot } from "probot";
import { handleHistory } from "./history.js";
import { handleInstallations } from "./installations.js";
import { handleIssues } from "./issues.js";
import { handlePushes } from "./push.js";
import type { HandlerContext } from "./types.js";

export function addHandlers(probot: Probot, context: HandlerContext): void {
  for (const add of [handleIssues, handleHistory, handlePushes, handleInstallations]) add(probot, context);
}
