import { gunzipSync } from "node:zlib";
import { formatOf } from "../../adapters/attachments/format.js";
import { decodeText } from "../../adapters/files/decode.js";
import type { Repository } from "../../advice/repository.js";
import { Failure } from "../../common/errors.js";
import { sameName } from "../../common/names.js";
import { type ArchivedIssue, archivedSchema } from "../../history/archive.js";
import { digestMarkerIn } from "../../history/digest-marker.js";
import { pastIssueOf } from "../../history/past-issue.js";
import type { Ending } from "../../history/types.js";
import { claimsIn, pullUrl } from "../../triage/thread/resolution.js";
import type { ReplaySource } from "../../workflows/backtest/replay.js";
import { inputFailure, nameOf, readBytes } from "../input.js";
import { parseIssues } from "../issue-json.js";

const MAX_MB = 500;
const LIMIT = { bytes: MAX_MB * 1024 * 1024, message: `larger than ${MAX_MB} MB: export fewer issues` };

/** A file with one issue a line, or arrays of them. Of two copies of one issue, the later counts. */
export async function readExport(
  source: string,
  givenRepo: string | undefined,
  repositoryOf: (repo: string | undefined) => Promise<Repository>,
): Promise<{ issues: ArchivedIssue[]; replaySource: ReplaySource }> {
  const name = nameOf(source);
  const text = await readText(source).catch((error) => Promise.reject(inputFailure(name, error)));
  const all = [...parseIssues(text, name, archivedSchema)];
  const reports = all.filter((issue) => !issue.isPullRequest && !digestMarkerIn(issue.body));
  const byNumber = new Map(reports.map((issue) => [issue.number, issue]));
  if (byNumber.size === 0) throw new Failure(`${name}: holds no issues`);

  const repos = new Set(all.flatMap((issue) => issue.repo?.toLowerCase() ?? []));
  if (repos.size > 1 && !givenRepo) {
    throw new Failure(
      `${name}: holds issues of ${repos.size} repositories; to replay them as one, name it with --repo`,
    );
  }
  const clash = all.find(
    ({ number, repo, isPullRequest }) =>
      repos.size > 1 && !isPullRequest && !sameName(repo ?? "", byNumber.get(number)?.repo ?? ""),
  );
  if (clash)
    throw new Failure(`${name}: number ${clash.number} belongs to several repositories; export each by itself`);
  const repo = givenRepo ?? all.find((issue) => issue.repo)?.repo;

  /** Without GitHub to ask, a comment's word is taken for it. */
  function endingOf(issue: ArchivedIssue): Ending {
    const { url } = pastIssueOf(issue, repo);
    const pulls = claimsIn(issue.comments).flatMap(({ pull }) => pull ?? []);
    const pull = pulls.find((each) => each.repo !== undefined || !byNumber.has(each.number));
    return pull && URL.canParse(url) ? { state: "fixed", by: pullUrl(pull, url) } : { state: "unknown" };
  }

  return {
    issues: [...byNumber.values()],
    replaySource: {
      repo,
      repository: await repositoryOf(repo),
      commentsOf: async (issue) => issue.comments,
      endingOf: async (issue) => endingOf(issue),
    },
  };
}

async function readText(source: string): Promise<string> {
  const bytes = await readBytes(source, LIMIT);
  if (formatOf(bytes) !== "gzip") return decodeText(bytes);
  try {
    return decodeText(gunzipSync(bytes, { maxOutputLength: LIMIT.bytes }));
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(error instanceof RangeError ? LIMIT.message : "the gzip data is damaged or cut off");
  }
}
