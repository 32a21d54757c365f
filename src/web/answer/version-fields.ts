import type { Knowledge } from "../../knowledge/knowledge.js";
import { releaseLineOf } from "../../matchers/release-line.js";
import type { Diagnosis, Version } from "../../matchers/types.js";
import { labelOf } from "../site.js";

/** A version that the reporter can see and correct. */
export interface VersionField {
  id: string;
  label: string;
  /** What else a bug form may call the component. */
  names: string[];
  isProject: boolean;
  /** Empty when it isn't known. */
  value: string;
  note: string;
  isInvalid: boolean;
}

const SOURCES: Record<Version["source"], string> = {
  stated: "read from your text",
  log: "read from the log",
  "image-tag": "read from an image's tag",
  commit: "read from a commit",
};

/** The versions that were read, and those that would change the answer. The project's own comes first. */
export function versionFields(
  diagnosis: Diagnosis,
  knowledge: Knowledge,
  repo: string | undefined,
  corrected: Record<string, string>,
): VersionField[] {
  const packs = knowledge.packs.filter(({ id }) => diagnosis.packs.includes(id));
  const project = repo || packs.some((pack) => pack.project) ? releaseLineOf(diagnosis, knowledge, repo).component : "";
  const needed = packs
    .flatMap(({ needs }) => needs)
    .flatMap((id) => packs.flatMap(({ asks }) => asks[id]?.component ?? []));
  const judged = diagnosis.findings.flatMap(({ release }) => release?.component ?? []);
  const ids = new Set([project, ...judged, ...Object.keys({ ...diagnosis.versions, ...corrected }), ...needed]);

  return [...ids].filter(Boolean).map((id) => {
    const version = diagnosis.versions[id];
    const label = labelOf(id, packs);
    return {
      id,
      label,
      names: [id, label, ...packs.flatMap(({ components }) => components[id]?.names ?? [])],
      isProject: id === project,
      value: (version?.source === "commit" ? version.raw : (version?.version ?? version?.raw)) ?? "",
      note: noteOf(version, corrected[id]),
      isInvalid: Boolean(corrected[id]) && !version,
    };
  });
}

function noteOf(version: Version | undefined, typed: string | undefined): string {
  if (typed === undefined) return version ? SOURCES[version.source] : "not found; type it in";
  if (typed === "") return "left out";
  return version ? "as you typed it" : "not one of its versions";
}
