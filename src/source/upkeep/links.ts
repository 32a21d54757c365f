import { sameName } from "../../common/names.js";
import type { SourceProject } from "./projects.js";

/** A file or folder that a link leads to. */
export interface LinkedFile {
  project: SourceProject;
  /** A tag, a branch or a commit; absent for the default branch. */
  revision?: string | undefined;
  /** A page of a site can come from any one of several. */
  paths: string[];
  anchor: string;
}

const IN_REPOSITORY = /^https?:\/\/[^/]+\/([\w.-]+\/[\w.-]+)(?:\/(?:blob|tree)\/([^/]+)\/(.+?))?\/?$/;
/** The folders in which a site keeps its docs for each release. */
const EDITION = /\/(?:docs|preview|v\d[\d.]*)\//;

/** Undefined for a link that leads elsewhere. */
export function linkedFile(link: string, projects: SourceProject[]): LinkedFile | undefined {
  const [address = "", anchor = ""] = link.split("#").map((part) => decoded(part.replace(/\?.*/, "")));
  const [, repo = "", revision, path = "README.md"] = IN_REPOSITORY.exec(address) ?? [];
  const named = projects.find(({ repository }) => sameName(repository, repo));
  if (named) return { project: named, revision, paths: [path], anchor };

  const project = projects.find(({ site }) => site && address.startsWith(withSlash(site.url)));
  const page = project?.site && address.slice(withSlash(project.site.url).length).replace(/\/$/, "");
  if (!project?.site || !page) return undefined;
  const base = withSlash(project.site.folder) + page;
  return { project, paths: [`${base}.md`, `${base}/_index.md`, `${base}/index.md`, base], anchor };
}

/** The link by which an entry would cite a section. */
export function linkTo({ repository, site }: SourceProject, revision: string, path: string, anchor: string): string {
  if (!site || !path.startsWith(withSlash(site.folder))) {
    return `https://github.com/${repository}/blob/${revision}/${path}#${anchor}`;
  }
  const page = path.slice(withSlash(site.folder).length).replace(/(?:\/_?index)?\.md$/, "");
  return `${withSlash(site.url)}${page}/#${anchor}`;
}

/** The same for a section at any revision, and in any edition of a site. */
export function sectionKey({ repository, site }: SourceProject, path: string, anchor: string): string {
  const isOnSite = site && path.startsWith(withSlash(site.folder));
  return `${repository} ${isOnSite ? path.slice(site.folder.length - 1).replace(EDITION, "/") : path}#${anchor}`;
}

function withSlash(text: string): string {
  return text.replace(/\/?$/, "/");
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
