import { sameName } from "../../common/names.js";
import type { Entry } from "../../knowledge/entry.js";
import { didYouMean } from "../../knowledge/nearest.js";
import type { Fault } from "../../knowledge/yaml.js";
import { fixNamedBy } from "../fixes/fix.js";
import { graphOf } from "../fixes/graph.js";
import type { Git } from "../git.js";
import { type LinkedFile, linkedFile } from "./links.js";
import type { SourceProject } from "./projects.js";
import { anchorsOf } from "./sections.js";

export interface Verified {
  problems: Fault[];
  warnings: Fault[];
}

/** Resolves an entry's links to the projects' files, docs, commits and pull requests. */
export async function verifyLinks(entry: Entry, projects: SourceProject[]): Promise<Verified> {
  const inProse = (["cause", "workaround", "fix"] as const).flatMap((key) =>
    (entry[key]?.match(/(?<=\]\(|<)https?:\/\/[^\s)>]+/g) ?? []).map((link) => ({ link, path: [key] })),
  );
  const links = [...entry.sources.map((link, index) => ({ link, path: ["sources", index] })), ...inProse];
  const verified: Verified = { problems: [], warnings: [] };
  for (const { link, path } of links) {
    const file = linkedFile(link, projects);
    const fault = file && (await fileFault(file));
    if (fault) verified.problems.push({ path, message: fault });

    const { repo = "", ref } = fixNamedBy(link) ?? {};
    const git = projects.find(({ repository }) => sameName(repository, repo))?.git;
    if (!git || !ref) continue;
    if ("commit" in ref) {
      if (!(await git.resolve(ref.commit)))
        verified.problems.push({ path, message: `${repo} has no commit ${ref.commit}` });
    } else if (!(await graphOf(git)).change(ref)) {
      verified.warnings.push({ path, message: `no commit of ${repo} names pull request #${ref.pull}; was it merged?` });
    }
  }
  return verified;
}

async function fileFault({ project: { git, repository }, revision, paths, anchor }: LinkedFile) {
  const commit = await commitAt(git, revision);
  if (!commit) return `${repository} has no tag, branch or commit ${revision}`;
  const at = revision ? ` at ${revision}` : "";
  for (const path of paths) {
    const text = await git.read(commit, path);
    if (text === undefined) continue;
    const line = /^L(?:\d+-L)?(\d+)$/.exec(anchor)?.[1];
    if (line) return Number(line) > text.split("\n").length ? `${path}${at} has no line ${line}` : undefined;
    const anchors = anchor && anchor !== "readme" && path.endsWith(".md") ? anchorsOf(text) : [anchor];
    return anchors.includes(anchor)
      ? undefined
      : `${path}${at} has no section #${anchor}${didYouMean(anchor, anchors)}`;
  }
  const isFolder = (await git.files(commit)).some((file) => file.startsWith(`${paths.at(-1)}/`));
  return isFolder ? undefined : `${repository}${at} has no ${paths[0]}`;
}

async function commitAt(git: Git, revision = "HEAD"): Promise<string | undefined> {
  if (revision === "HEAD") return (await git.head())?.hash;
  const named = [
    ...(await git.releases()).map(({ tag, commit }) => ({ name: tag, commit })),
    ...(await git.branches()),
  ];
  return named.find(({ name }) => name === revision)?.commit ?? (await git.resolve(revision))?.hash;
}
