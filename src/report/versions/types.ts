/** How the versions of one component are written. */
export interface ComponentTerms {
  id: string;
  /** In lower case. */
  names: string[];
  decoys: string[];
  images: string[];
  printed: string[];
  tables: string[];
  commitField: string | undefined;
  /** The number can be a version of it. */
  allows(version: string): boolean;
  /** Some release of the project supports this version of it. */
  isSupported(version: string): boolean;
  /** Undefined without a table of its releases. */
  released: ((version: string) => "yes" | "soon" | "no") | undefined;
}

export interface Vocabulary {
  components: ComponentTerms[];
  /** What a bare "Version" means in this repository. */
  project: ComponentTerms | undefined;
  /** The label of the bug form's field for that, unless it is a bare "Version", as `labelOf` gives it. */
  projectLabel?: string | undefined;
  /** The packs' `version-words`. */
  fillers: string[];
  neutral: string[];
}

/** How a version is tied to its component, the surest first. */
export const BASES = ["labelled", "printed", "named", "logged", "image", "guessed"] as const;

export interface Mention {
  component: string;
  raw: string;
  /** Absent for a bare commit, or a branch without a number. Beside a commit, the release before it. */
  version?: string | undefined;
  commit?: string | undefined;
  basis: (typeof BASES)[number];
  /** The reporter says that they moved to it. */
  movedTo?: boolean | undefined;
  /** It is where an upgrade began. */
  movedFrom?: boolean | undefined;
  /** They left it, or say that it doesn't have the fault. */
  isPast?: boolean | undefined;
  /** They say the latter. */
  worked?: boolean | undefined;
}
