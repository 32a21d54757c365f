import type { Octokit } from "@octokit/rest";
import { z } from "zod";
import type { RepoRef } from "../../common/references.js";
import { classify, statusOf } from "./errors.js";

const MAINTAINER_ROLES = ["triage", "write", "maintain", "admin"];

const accessSchema = z.object({
  role_name: z.string().nullish(),
  permission: z.string().nullish(),
  user: z.object({ permissions: z.object({ triage: z.boolean().optional() }).nullish() }).nullish(),
});

/** Whether someone has the triage role or above. */
export async function readIsMaintainer(github: Octokit, { owner, repo }: RepoRef, username: string): Promise<boolean> {
  const answer = await github.repos.getCollaboratorPermissionLevel({ owner, repo, username }).catch(unlessRefused);
  return answer !== undefined && isMaintainer(answer.data);
}

/** Someone whose role the token may not see is no maintainer, which must not hold back the answer to the report. */
function unlessRefused(error: unknown): undefined {
  if (statusOf(error) === 404 || (statusOf(error) === 403 && classify(error).kind === "failed")) return undefined;
  throw error;
}

/** `permission` shows triage as read, but is all that tells what a custom role builds on. */
function isMaintainer(data: unknown): boolean {
  const { role_name, permission, user } = accessSchema.parse(data);
  return (
    MAINTAINER_ROLES.some((role) => role === role_name || role === permission) || user?.permissions?.triage === true
  );
}
