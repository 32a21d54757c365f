import type { Pack } from "../../knowledge/pack.js";
import type { Git } from "../git.js";

/** A repository that entries are about, with its clone. */
export interface SourceProject extends NonNullable<Pack["source"]> {
  git: Git;
  /** Absent for a repository without a pack. */
  pack?: Pack | undefined;
  /** It is here only because a project pins it, so its releases are not those that entries name. */
  isLibraryOnly?: boolean;
}
