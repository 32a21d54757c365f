import type { App } from "../../test/support/app.js";
import { json } from "../../test/support/http.js";
import { syntheticTracker } from "../tracker.js";
import { bytesIn, cpuSeconds, type Subject } from "./subjects.js";

const PER_PAGE = 100;

/** Lists the made-up tracker in the emulator's place, which would take minutes to be given it. Returns its size in bytes. */
export function listTracker({ github }: App, size: number): number {
  const issues = syntheticTracker(size).map((issue) => ({
    ...issue,
    state: issue.closed_at ? "closed" : "open",
    // So that nobody looks for what fixed it, which is paid for in calls to GitHub and is no part of indexing.
    state_reason: issue.closed_at && "not_planned",
    updated_at: issue.created_at,
  }));
  github.intercept(({ method, path, query }, forward) => {
    if (method !== "GET" || !path.endsWith("/issues") || query.get("state") !== "all") return forward();
    const since = query.get("since") ?? "";
    const start = (Number(query.get("page") ?? 1) - 1) * PER_PAGE;
    return json(200, issues.filter(({ updated_at }) => updated_at >= since).slice(start, start + PER_PAGE));
  });
  return JSON.stringify(issues).length;
}

/** All that the process has spent, its start included, and all that its folder holds. */
export async function indexingCost({ app }: Subject, size: number) {
  return {
    "CPU, ms": ((1000 * (await cpuSeconds(app))) / size).toFixed(1),
    "disk, KB": ((await bytesIn(app.env.DATA_DIR)) / 1024 / size).toFixed(1),
  };
}
