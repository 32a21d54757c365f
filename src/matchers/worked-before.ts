import compare from "semver/functions/compare.js";
import { isTyped } from "../report/report.js";
import type { Report } from "../report/types.js";
import { readMentions } from "../report/versions/mentions.js";
import { callsItRegression } from "../report/versions/worked.js";
import type { Project } from "./project.js";
import { boundsOf } from "./ranges.js";
import type { Diagnosis, Version } from "./types.js";

/** For each component, the latest version below the reporter's which they say worked. */
export function workedBefore(
  versions: Diagnosis["versions"],
  { posts }: Report,
  { vocabulary, labelOf }: Project,
): Diagnosis["workedBefore"] {
  const found: Diagnosis["workedBefore"] = {};
  const written = posts.filter((post) => isTyped(post) && post.origin !== "file" && Object.keys(versions).length > 0);
  const title = posts.find(({ origin }) => origin === "title")?.lines[0]?.text ?? "";
  const mentions = written.flatMap((post) => readMentions(post, vocabulary));
  for (const { component, raw, version, worked, movedFrom } of mentions) {
    if (!version || !(worked || (movedFrom && callsItRegression(title)))) continue;
    // "1.2" adds nothing to "1.2.3".
    if (found[component]?.version?.startsWith(`${version}.`)) continue;
    const earlier: Version = { label: labelOf(component), version, raw, source: "stated" };
    if (precedes(earlier, versions[component]) && !precedes(earlier, found[component])) found[component] = earlier;
  }
  return found;
}

function precedes(one: Version, other: Version | undefined): boolean {
  const [highest, bounds] = [boundsOf(one)?.highest, other && boundsOf(other)];
  if (!highest || !bounds) return false;
  // A commit comes after the release that it is counted from.
  return compare(highest, bounds.lowest, true) < (other?.before === undefined ? 0 : 1);
}
