/** GitHub compares logins and labels without regard to case. */
export function sameName(one: string | null, other: string | null): boolean {
  return one?.toLowerCase() === other?.toLowerCase();
}

export function includesName(names: readonly string[], name: string | null): boolean {
  return names.some((each) => sameName(each, name));
}
