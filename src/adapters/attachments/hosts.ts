/** What an address leads to. `storage` is where GitHub redirects a download; a report's own links to it are ignored. */
export type Place = "file" | "image" | "gist-page" | "gist-api" | "gist-file" | "storage";

const ANY = /^\//;

/** Every address that may be fetched. github.com and the API serve much else, so there the path counts too. */
export const PLACES: [host: string, path: RegExp, place: Place][] = [
  ["github.com", /^\/(user-attachments|[\w.-]+\/[\w.-]+)\/files\/\d+\/[^/]+$/, "file"],
  ["github.com", /^\/(user-attachments\/assets|[\w.-]+\/[\w.-]+\/assets\/\d+)\/[\da-f-]+$/i, "image"],
  ["user-images.githubusercontent.com", /^\/\d+\/[^/]+$/, "image"],
  ["private-user-images.githubusercontent.com", /^\/\d+\/[^/]+$/, "image"],
  ["gist.github.com", /^(\/[\w-]+)?\/[\da-f]{20,40}(\/|$)/i, "gist-page"],
  ["api.github.com", /^\/gists\/[\da-f]{20,40}$/i, "gist-api"],
  ["gist.githubusercontent.com", /^\/[\w-]+\/[\da-f]{20,40}\/raw(\/|$)/i, "gist-file"],
  ["objects.githubusercontent.com", ANY, "storage"],
  ["github-production-repository-file-5c1aeb.s3.amazonaws.com", ANY, "storage"],
  ["github-production-user-asset-6210df.s3.amazonaws.com", ANY, "storage"],
];

/** Undefined for an address that must not be fetched. */
export function placeOf(url: URL): Place | undefined {
  if (url.protocol !== "https:" || url.port || url.username || url.password) return undefined;
  return PLACES.find(([host, path]) => url.hostname === host && path.test(url.pathname))?.[2];
}
