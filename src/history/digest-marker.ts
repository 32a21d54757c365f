const MARKER = /^<!-- dejabug:digest v(\d+) ([\w+/=]*) -->/;

/** The first line of the issue in which the bot keeps its digest. Anyone can type one, so it proves nothing alone. */
export function digestMarkerIn(body: string): { version: number; payload: string } | undefined {
  const [, version, payload = ""] = MARKER.exec(body) ?? [];
  return version ? { version: Number(version), payload } : undefined;
}

export function digestMarker(version: number, payload: string): string {
  return `<!-- dejabug:digest v${version} ${payload} -->`;
}
