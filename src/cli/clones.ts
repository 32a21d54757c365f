import { existsSync } from "node:fs";
import { join } from "node:path";
import { findCheckout } from "../adapters/files/checkout.js";
import { Clone } from "../adapters/git/clone.js";
import { runGit } from "../adapters/git/run.js";
import { Failure, UsageError } from "../common/errors.js";
import { includesName } from "../common/names.js";
import type { Clones } from "../source/git.js";

interface LocalClone {
  git: Clone;
  /** As `owner/name`: what `--clone` calls it, or else what its remotes do. */
  names: string[];
  isNamed: boolean;
}

export interface LocalClones {
  /** The clones for a report about `own`. */
  about(own: string | undefined): Clones;
  /** For when `--repo` is missing: the name of the only clone, if it is known. */
  repo: string | undefined;
  /** The command runs in a checkout of this repository, as its remotes tell. */
  isCheckoutOf(repo: string | undefined): boolean;
}

/** The clones that `--clone [owner/name=]DIR` gives, and then the checkout that the command runs in. */
export async function openClones(options: string[] = []): Promise<LocalClones> {
  const given = await Promise.all(options.map(openGiven));
  const checkout = await openCheckout();
  const all = [...given.filter(({ isNamed }) => isNamed), ...given, ...(checkout ? [checkout] : [])];
  const unnamed = given.filter(({ isNamed }) => !isNamed);
  const nameless = unnamed.filter(({ names }) => names.length === 0);
  if (nameless.length > 1) {
    throw new UsageError(`no remote says what ${nameless[1]?.git.dir} is a clone of; write --clone owner/name=DIR`);
  }
  const only = given.length > 1 ? undefined : (given[0] ?? checkout);
  // A clone that was given without a name may be of a fork, so its remotes don't rule it out.
  const ownClone = unnamed.length === 1 ? unnamed[0] : nameless[0];

  function find(repo: string | undefined, own: string | undefined): LocalClone | undefined {
    if (!repo) return ownClone ?? only;
    const named = all.find(({ names }) => includesName(names, repo));
    if (named && named !== checkout) return named;
    return (own && includesName([own], repo) ? ownClone : undefined) ?? named;
  }
  return {
    about: (own) => async (repo) => find(repo ?? own, own)?.git,
    repo: only?.names[0],
    isCheckoutOf: (repo) => includesName(checkout?.names ?? [], repo ?? null),
  };
}

async function openGiven(option: string): Promise<LocalClone> {
  const [, name, dir = option] = existsSync(option) ? [] : (/^([\w.-]+\/[\w.-]+)=(.*)$/s.exec(option) ?? []);
  if (!existsSync(dir)) throw new Failure(`--clone ${option}: no such folder`);
  const git = await openWhole(dir);
  return { git, names: name ? [name] : await remoteNames(dir), isNamed: name !== undefined };
}

/** Nobody asked for this clone, so the command goes on without it if git is missing or can't read it. */
async function openCheckout(): Promise<LocalClone | undefined> {
  const dir = findCheckout(".");
  if (!dir || !existsSync(join(dir, ".git"))) return undefined;
  return Promise.all([openWhole(dir), remoteNames(dir)]).then(
    ([git, names]) => ({ git, names, isNamed: false }),
    () => undefined,
  );
}

/** In a shallow clone, the oldest commit would seem to have made every change. */
async function openWhole(dir: string): Promise<Clone> {
  const [git, shallow] = await Promise.all([Clone.open(dir), runGit(dir, ["rev-parse", "--is-shallow-repository"])]);
  if (shallow.trim() === "true") throw new Failure(`${dir}: a shallow clone; complete it with git fetch --unshallow`);
  return git;
}

/** A fork's `upstream` comes first. */
export async function remoteNames(dir: string): Promise<string[]> {
  const output = await runGit(dir, ["config", "--get-regexp", "^remote\\..*\\.url$"], { allow: [1] });
  const remotes = [
    ...output.matchAll(/^remote\.(\S+)\.url (?:\w+:\/\/[^/\s]+\/|[^/\s]+:)([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/gm),
  ];
  return remotes
    .toSorted((a, b) => Number(b[1] === "upstream") - Number(a[1] === "upstream"))
    .map(([, , name = ""]) => name);
}
