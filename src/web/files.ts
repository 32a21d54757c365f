import { readdirSync, readFileSync } from "node:fs";
import { cataloguePage } from "./pages/catalogue.js";
import { diagnosePage } from "./pages/diagnose.js";
import { entryPage } from "./pages/entry.js";
import { linesOf } from "./pages/releases.js";
import { pathOf, type Site } from "./site.js";

/** What bundle.ts made when dejabug was built. */
const ASSETS = new URL("assets/", import.meta.url);

/** The whole site, by path. */
export function filesOf(site: Site): Map<string, string> {
  const lines = linesOf(site);
  return new Map([
    ["index.html", diagnosePage(site)],
    ["catalogue.html", cataloguePage(site)],
    ...site.entries.map((entry) => [pathOf(entry), entryPage(site, entry, lines)] as const),
    ...readdirSync(ASSETS).map((name) => [`assets/${name}`, readFileSync(new URL(name, ASSETS), "utf8")] as const),
    // Pages then serves a branch's files as they are.
    [".nojekyll", ""],
  ]);
}
