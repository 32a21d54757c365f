import { z } from "zod";
import { sameName } from "../../common/names.js";
import { reportOf } from "../../matchers/diagnose.js";
import type { Diagnosis } from "../../matchers/types.js";
import type { IssueText, Report } from "../../report/types.js";
import { commitsAt, type ProjectCode } from "../../source/codebase.js";
import type { Clue } from "../../source/origin/clue.js";
import { locate } from "../../source/origin/locate.js";
import { Tree } from "../../source/origin/tree.js";
import type { Revision } from "../../source/revision.js";
import type { AdvisorInput } from "../advisor.js";
import type { Repository } from "../repository.js";

export const originSchema = z.object({
  kind: z.enum(["task", "template", "stack", "message"]),
  /** Both are null for a local clone that doesn't say what it is a clone of. */
  repo: z.string().nullable(),
  url: z.string().nullable(),
  path: z.string(),
  line: z.number(),
  /** The project's revision, also where the place is in a library. */
  ref: z.string(),
  inLibrary: z.boolean(),
});

export type Origin = z.output<typeof originSchema>;

/** Of a long log the end holds the failure, and the start the version. */
const KEPT = { start: 32 * 1024, end: 96 * 1024 };
const MAX_FILES = 3;
const MAX_COMMENTS = 20;

/** Bounded, since it is read on the main thread. */
export function shortened(text: IssueText): IssueText {
  const cut = (post: string) =>
    post.length > KEPT.start + KEPT.end ? `${post.slice(0, KEPT.start)}\n${post.slice(-KEPT.end)}` : post;
  const files = text.files?.filter(({ screenshot }) => !screenshot).slice(0, MAX_FILES);
  return {
    ...text,
    body: cut(text.body),
    comments: text.comments?.slice(0, MAX_COMMENTS),
    files: files?.map((file) => ({ ...file, text: cut(file.text) })),
  };
}

export function shortReport(text: IssueText, { profile }: Repository): Report {
  return reportOf(shortened(text), profile.knowledge());
}

/** The versions as read with the clone's tags at hand. Without a table of releases, a bare number or hash says nothing. */
export async function versionsWithTags(
  { text, diagnosis }: Omit<AdvisorInput, "issue">,
  { component, own }: ProjectCode,
  repository: Repository,
): Promise<Pick<Diagnosis, "versions" | "workedBefore">> {
  const tags = { [component]: (await own.git.releases()).map(({ version }) => version) };
  // A project that has no name goes by its component's.
  const issue = { ...shortened(text), repo: text.repo ?? own.repo ?? `/${component}` };
  return repository.diagnose({ issue, own: repository.profile.own, options: { packs: diagnosis.packs, tags } });
}

export async function originAt(
  revision: Revision,
  clues: Clue[],
  project: ProjectCode,
  issueUrl: string | undefined,
): Promise<Origin | undefined> {
  const commits = clues.length > 0 ? await commitsAt(project, revision.commit) : [];
  const trees = [...commits].map(([codebase, commit]) => new Tree(codebase, commit));
  const place = await locate(clues, trees);
  if (!place) return undefined;
  const { kind, tree, path, line } = place;
  const file = path.split("/").map(encodeURIComponent).join("/");
  const url = tree.repo ? `${addressOf(tree.repo, issueUrl)}/blob/${tree.commit}/${file}#L${line}` : null;
  return { kind, repo: tree.repo ?? null, url, path, line, ref: revision.ref, inLibrary: tree.modules.length > 0 };
}

/** The issue's own repository may be on an Enterprise server. */
export function addressOf(repo: string, issueUrl = ""): string {
  const [, address, name = ""] = /^(https?:\/\/[^/]+\/([^/]+\/[^/]+))\/issues\//.exec(issueUrl) ?? [];
  return address && sameName(name, repo) ? address : `https://github.com/${repo}`;
}
