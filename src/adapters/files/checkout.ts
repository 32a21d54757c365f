import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";

/** The top of the checkout that a folder is in, relative to the working folder. A source archive has only `.github`. */
export function findCheckout(folder: string): string | undefined {
  const here = resolve(folder);
  if ([".git", ".github"].some((name) => existsSync(join(here, name)))) return relative(".", here) || ".";
  return dirname(here) === here ? undefined : findCheckout(dirname(here));
}
