/** The revision of a module that a go.mod builds with. */
export interface Pin {
  /** As written: a tag's name, or a pseudo-version. */
  version: string;
  /** The start of a commit's hash, for a pseudo-version. */
  hash?: string | undefined;
}

/** A `replace` comes before the `require`, since it wins. It may name a fork's revision, which the library lacks. */
export function pinsOf(goMod: string, module: string): Pin[] {
  const directives = goMod.replace(/^(?:exclude|retract)\s*(?:\([^)]*\)|.*)/gm, "").replace(/\/\/.*/g, "");
  const rows = directives
    .split("\n")
    .map((line) =>
      line
        .trim()
        .replace(/^(?:require|replace)\s+/, "")
        .split(/\s+/),
    )
    .filter(([name]) => name === module);
  const required = rows.find((row) => !row.includes("=>"))?.[1];
  const replaced = rows.find((row) => row[1] === "=>" || (row[2] === "=>" && row[1] === required))?.at(-1);
  return [replaced, required].flatMap((written) => {
    const version = written?.replace(/\+incompatible$/, "");
    return version && /^v\d/.test(version) ? [{ version, hash: /\d{14}-([0-9a-f]{12})$/.exec(version)?.[1] }] : [];
  });
}
