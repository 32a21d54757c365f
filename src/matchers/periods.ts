import type { CommitPlace } from "../knowledge/releases.js";
import { isTyped } from "../report/report.js";
import type { Post } from "../report/types.js";
import { carriesEvidence } from "../report/versions/follow-up.js";
import { readMentions } from "../report/versions/mentions.js";
import { BASES, type Mention } from "../report/versions/types.js";
import type { Project } from "./project.js";
import type { DiagnoseOptions, Version } from "./types.js";

/** A stretch of the thread in which the reporter ran the same versions. */
export interface Period {
  since: number;
  versions: Record<string, Version>;
}

interface VersionReading {
  mention: Mention;
  version: Version;
}

const SOURCES = {
  labelled: "stated",
  printed: "stated",
  named: "stated",
  guessed: "stated",
  logged: "log",
  image: "image-tag",
} as const;

/** Oldest first; there is always one. */
export function periodsOf(posts: Post[], project: Project, commits: DiagnoseOptions["commits"]): [Period, ...Period[]] {
  const periods: [Period, ...Period[]] = [{ since: 0, versions: {} }];
  for (const turn of [...new Set(posts.map((post) => post.turn))].sort((a, b) => a - b)) {
    const said = posts.filter((post) => post.turn === turn && isTyped(post));
    const readings = said
      .flatMap((post) => readMentions(post, project.vocabulary))
      .map((mention) => ({ mention, version: versionOf(mention, project, commits) }));
    for (const id of new Set(readings.map(({ mention }) => mention.component))) {
      const best = bestOf(readings.filter(({ mention }) => mention.component === id));
      if (best) record(periods, turn, best, said.some(carriesEvidence));
    }
  }
  return periods;
}

function versionOf(mention: Mention, project: Project, commits: DiagnoseOptions["commits"]): Version {
  const { component, raw, commit, version = null, basis } = mention;
  const label = project.labelOf(component);
  if (!commit) return { label, version, raw, source: SOURCES[basis] };
  const place =
    commits?.[commit] ?? project.placeCommit(component, commit) ?? (version ? placeByTag(version) : undefined);
  return {
    label,
    version: place?.release ?? null,
    raw,
    source: "commit",
    ...(place?.before !== undefined && { before: place.before }),
  };
}

/** All that `git describe` tells by itself. What follows a pre-release is on the way to its release. */
function placeByTag(tag: string): CommitPlace {
  return tag.includes("-") ? { release: tag } : { release: tag, before: null };
}

/** The surest reading, or a more precise one that agrees with it. */
function bestOf(all: VersionReading[]): VersionReading | undefined {
  const past = all.filter(({ mention }) => mention.isPast).map(({ version }) => version.version);
  // A version that one sentence leaves behind is doubtful also where another only names it.
  const isDoubtful = ({ mention, version }: VersionReading) =>
    !version.version || (mention.basis !== "labelled" && mention.basis !== "printed" && past.includes(version.version));
  const readings = all.filter(({ mention }) => !mention.isPast);
  const doubt = (reading: VersionReading) =>
    BASES.indexOf(reading.mention.basis) + (isDoubtful(reading) ? BASES.length : 0);
  const [best, ...others] = readings.toSorted((a, b) => doubt(a) - doubt(b));
  if (!best) return undefined;
  const finer = others.find(({ version }) => refines(version, best.version)) ?? best;
  // "release-2.26 (f9ebd45)" gives one version twice.
  const typed = readings.filter(
    ({ mention }) => mention.basis === "labelled" && (mention.commit || !/^v?\d/i.test(mention.raw)),
  );
  const raw = [...new Set([finer, ...typed.slice(0, 2)].map(({ version }) => version.raw))].join(" ");
  return { ...finer, version: { ...finer.version, raw } };
}

function refines({ version: fine }: Version, { version: coarse }: Version): boolean {
  return fine !== null && coarse !== null && fine.startsWith(`${coarse}.`);
}

/** An answer to "which version?" holds from the start. A move opens a new period, and may carry the evidence so far along. */
function record(
  periods: [Period, ...Period[]],
  turn: number,
  { mention, version }: VersionReading,
  carries: boolean,
): void {
  const id = mention.component;
  const latest = periods.at(-1) ?? periods[0];
  const known = latest.versions[id];
  const isWeak = mention.basis === "image" || (mention.basis === "guessed" && !mention.movedTo && !known?.version);
  if (known?.version && (isWeak || !version.version || known.version === version.version || refines(known, version)))
    return;

  const isNews = known?.version ? !refines(version, known) : mention.movedTo === true;
  if (isNews && carries) latest.versions[id] = version;
  if (isNews && turn > latest.since) periods.push({ since: turn, versions: { ...latest.versions, [id]: version } });
  else if (isNews) latest.versions[id] = version;
  else for (const period of periods) if (period.versions[id] === known) period.versions[id] = version;
}
