import { z } from "zod";
import type { StoredRepository } from "../adapters/store/job.js";

const account = z.object({ login: z.string(), type: z.string().optional() });
const time = z.string().transform(Date.parse).pipe(z.number()).optional().catch(undefined);
const installation = z.object({ id: z.int().positive() });

const repository = z
  .object({ id: z.int().positive(), full_name: z.string().regex(/^[\w.-]+\/[\w.-]+$/) })
  .transform(({ id, full_name }): StoredRepository => {
    const [owner = "", repo = ""] = full_name.split("/");
    return { id, owner, repo };
  });

export const installationEvent = z.object({ installation });

export const repositoriesEvent = installationEvent.extend({
  repositories_added: z.array(repository).default([]),
  repositories_removed: z.array(repository).default([]),
});

export const issueEvent = installationEvent.extend({
  action: z.string(),
  repository,
  sender: account.nullish(),
  issue: z.object({
    number: z.int().positive(),
    user: account.nullish(),
    pull_request: z.unknown().optional(),
    created_at: time,
    updated_at: time,
  }),
  comment: z.object({ id: z.int() }).optional().catch(undefined),
});

export const pushEvent = installationEvent.extend({ repository });
