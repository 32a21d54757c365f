export const GITHUB_API_URL = "https://api.github.com";

export interface RepoRef {
  owner: string;
  repo: string;
}

export interface IssueRef extends RepoRef {
  number: number;
}

export interface Account {
  login: string;
  /** GitHub's own flag. A robot with an ordinary account doesn't have it. */
  isBot?: boolean | undefined;
}

/** GitHub shows every deleted account under this login. */
export const GHOST = "ghost";

export function fullName({ owner, repo }: RepoRef): string {
  return `${owner}/${repo}`;
}

export function repoNamed(name: string): RepoRef {
  const [owner = "", repo = ""] = name.split("/");
  return { owner, repo };
}
