import { readReport } from "../report/report.js";
import { type Period, periodsOf } from "./periods.js";
import type { Project } from "./project.js";
import type { DiagnoseOptions } from "./types.js";

/** Puts the reporter's corrections in place of what was read. Each is read as if a report had stated it. */
export function correctVersions(
  periods: Period[],
  project: Project,
  { versions = {}, commits }: DiagnoseOptions,
): void {
  for (const [id, typed] of Object.entries(versions)) {
    const { posts } = readReport({ title: "", body: `${project.labelOf(id)} version: ${typed}` });
    const version = periodsOf(posts, project, commits)[0].versions[id];
    for (const period of periods) {
      if (version) period.versions[id] = version;
      else delete period.versions[id];
    }
  }
}
