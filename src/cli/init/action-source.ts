import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { runGit } from "../../adapters/git/run.js";
import { UsageError } from "../../common/errors.js";
import { remoteNames } from "../clones.js";

/** Where a workflow gets dejabug from. */
export interface ActionSource {
  /** `owner/name`. */
  repo: string;
  commit: string;
}

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TYPED = /^(\w[\w-]*\/[\w.-]+)@(\w[\w./-]*)$/;
/** How npm records a package that came from a GitHub server. */
const RESOLVED = /^git\+(?:ssh|https):\/\/[^/]+\/([\w-]+\/[\w.-]+?)(?:\.git)?#([0-9a-f]{40})$/;

const lockfile = z.object({ packages: z.record(z.string(), z.object({ resolved: z.string().optional() })) });

export function parseActionSource(typed: string): ActionSource {
  const [, repo, commit] = TYPED.exec(typed.trim()) ?? [];
  if (!repo || !commit) throw new UsageError("--action should be owner/name@commit");
  return { repo, commit };
}

/** Of the copy that is running: a clone of dejabug, or a package that npm or npx installed from one. */
export async function installedSource(root = ROOT): Promise<ActionSource | undefined> {
  try {
    return existsSync(join(root, ".git")) ? await sourceOfClone(root) : sourceOfPackage(root);
  } catch {
    return undefined;
  }
}

async function sourceOfClone(root: string): Promise<ActionSource | undefined> {
  const [[repo], commit] = await Promise.all([remoteNames(root), runGit(root, ["rev-parse", "HEAD"])]);
  return repo ? { repo, commit: commit.trim() } : undefined;
}

function sourceOfPackage(root: string): ActionSource | undefined {
  const { packages } = lockfile.parse(JSON.parse(readFileSync(join(root, "..", ".package-lock.json"), "utf8")));
  const [, repo, commit] = RESOLVED.exec(packages[`node_modules/${basename(root)}`]?.resolved ?? "") ?? [];
  return repo && commit ? { repo, commit } : undefined;
}
