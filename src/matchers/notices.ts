import type { Compatibility, Pack } from "../knowledge/pack.js";
import { isTyped } from "../report/report.js";
import type { Post } from "../report/types.js";
import { readMentions } from "../report/versions/mentions.js";
import type { Project } from "./project.js";
import { isWithin } from "./ranges.js";
import type { Notice, Version } from "./types.js";

type Versions = Record<string, Version>;

/** What the packs say about the reporter's versions. A commit between two releases is none of their releases. */
export function noticesOf(project: Project, versions: Versions, posts: Post[]): Notice[] {
  const releases = Object.fromEntries(Object.entries(versions).filter(([, { before }]) => before === undefined));
  return project.packs.flatMap(({ project: released, compatibility }) => {
    const own = released && releases[released.component];
    const judged = compatibility && releases[compatibility.component];
    return [
      ...(own ? releaseNotices(released, own) : []),
      ...(judged ? pairNotices(compatibility, judged, usedVersions(compatibility, versions, project, posts)) : []),
    ];
  });
}

function releaseNotices({ withdrawn, supported }: NonNullable<Pack["project"]>, release: Version): Notice[] {
  const runs = `You run ${release.label} ${release.version}.`;
  const bad = withdrawn.find(({ releases }) => isWithin(release, releases));
  if (bad) return [{ id: "withdrawn-release", text: `${runs} ${bad.note}`, source: bad.source }];
  if (!supported || isWithin(release, supported.releases) !== false) return [];
  const text = `${runs} The project supports ${inWords(supported.releases)}.`;
  return [{ id: "unsupported-release", text, source: supported.source }];
}

/** Pairs that the table rules out. A release that it lacks gets none. */
function pairNotices({ releases, source }: Compatibility, release: Version, used: Partial<Versions>): Notice[] {
  const row = releases.find((each) => isWithin(release, each.release));
  // A release line, such as 2.28, has its first release's page.
  const tag = release.version?.replace(/^\d+\.\d+$/, "$&.0") ?? "";
  return Object.entries(row?.supports ?? {}).flatMap(([component, range]): Notice[] => {
    const other = used[component];
    if (!other || isWithin(other, range) !== false) return [];
    const text = `${release.label} ${release.version} does not support ${other.label} ${other.version}. It supports ${inWords(range)}.`;
    return [{ id: "unsupported-version", text, source: (row?.source ?? source).replaceAll("<version>", tag) }];
  });
}

/** Where several machines have a component, a version that the reporter types may be another machine's. */
function usedVersions(table: Compatibility, versions: Versions, { vocabulary }: Project, posts: Post[]) {
  const used: Partial<Versions> = { ...versions };
  for (const id of table["only-printed"]) {
    const stated = versions[id];
    if (!stated) continue;
    const mentions = posts.filter(isTyped).flatMap((post) => readMentions(post, vocabulary));
    const printed = mentions.findLast(({ component, basis }) => component === id && basis === "printed");
    used[id] = printed?.version ? { ...stated, version: printed.version } : undefined;
  }
  return used;
}

function inWords(range: string): string {
  return range
    .replace(/>= ?([\d.]+) <= ?([\d.]+)/g, "$1 to $2")
    .replace(/>= ?([\d.]+) < ?([\d.]+)/g, "$1 or later, below $2")
    .replace(/>= ?([\d.]+)/g, "$1 or later")
    .replace(/<= ?([\d.]+)/g, "up to $1")
    .replace(/< ?([\d.]+)/g, "releases below $1")
    .replaceAll("||", "and");
}
