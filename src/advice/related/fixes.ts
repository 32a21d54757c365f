import { z } from "zod";
import { sameName } from "../../common/names.js";
import type { RelatedIssue } from "../../history/types.js";
import { type Codebase, projectCodeOf } from "../../source/codebase.js";
import { findFix, fixNamedBy } from "../../source/fixes/fix.js";
import type { FixRef } from "../../source/fixes/graph.js";
import { releasesThrough } from "../../source/fixes/libraries.js";
import type { AdvisorInput } from "../advisor.js";
import { versionsWithTags } from "../origin/find.js";
import { unlessGitFailed } from "../releases.js";
import type { Repository } from "../repository.js";
import { standingOf } from "./standing.js";

export const fixSchema = z.object({
  /** The first on each release line. Empty while it is unreleased. */
  releases: z.array(z.string()),
  sameError: z.boolean(),
  /** The reporter's version or commit, and whether that has the fix, where these are known. */
  running: z.string().optional(),
  hasIt: z.boolean().optional(),
});

/** What git tells of an earlier issue's fix. */
export type FixFacts = z.output<typeof fixSchema>;

export interface ListedIssue extends RelatedIssue {
  fix?: FixFacts | undefined;
}

interface Sources {
  input: AdvisorInput;
  repository: Repository;
  previous: ListedIssue[];
}

/** Adds the facts to the fixed issues that lack them. With no such issue, no clone is asked for. */
export async function withFixes(issues: ListedIssue[], sameError: boolean, sources: Sources): Promise<ListedIssue[]> {
  const links = issues.map(({ outcome, fix }) => (outcome.state === "fixed" && !fix ? outcome.by : undefined));
  if (!sources.repository.profile.settings.source || !links.some(Boolean)) return issues;
  const found = await readFixes(links, sources).catch(unlessGitFailed);
  return issues.map((issue, index) => {
    const facts = links[index] && (found ? found[index] : rememberedFix(issue, sources));
    return facts ? { ...issue, fix: { ...facts, sameError } } : issue;
  });
}

/** For each address of a pull request or commit that the clones have. Undefined without a clone. */
async function readFixes(links: (string | undefined)[], { input, repository }: Sources) {
  const { text, diagnosis } = input;
  const { git, profile } = repository;
  const project = git && (await projectCodeOf(text.repo, diagnosis, profile.knowledge(), git));
  if (!project) return undefined;
  const { component, own, libraries } = project;
  if ((await own.git.releases()).length === 0) return [];
  const version =
    diagnosis.versions[component] ?? (await versionsWithTags(input, project, repository)).versions[component];

  const facts = links.map(async (link = "") => {
    const named = fixNamedBy(link);
    const codebase = named && [own, ...libraries].find(({ repo }) => sameName(repo ?? null, named.repo));
    const fix = codebase && (await fixIn(codebase, named, repository));
    if (!fix) return undefined;
    const { first } = codebase === own ? fix.releases : await releasesThrough(own.git, codebase, fix);
    return { releases: first, ...(version && (await standingOf(version, { fix, codebase, first }, project))) };
  });
  return Promise.all(facts);
}

async function fixIn({ git }: Codebase, { repo, ref }: { repo: string; ref: FixRef }, { releases }: Repository) {
  const fix = await findFix(git, ref);
  const commit = !fix && "pull" in ref && (await releases?.mergeOf(repo, ref.pull));
  return commit ? findFix(git, { commit }) : fix;
}

/** Another replica may have had a clone. What it said of the reporter's version stays while the report still gives it. */
function rememberedFix({ number }: RelatedIssue, { input: { text }, previous }: Sources) {
  const fix = previous.find((each) => each.number === number)?.fix;
  const isStillRun = [text.title, text.body, ...(text.comments ?? [])].some((post) =>
    post.includes(fix?.running ?? ""),
  );
  return !fix || isStillRun ? fix : { releases: fix.releases };
}
