import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { parse } from "yaml";

const manifest = (folder: string) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));

test("the Action installs exactly the libraries that it imports", async () => {
  const { metafile } = await build({
    entryPoints: ["src/action/main.ts", "src/adapters/attachments/unpack-process.ts"],
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    outdir: "unused",
    write: false,
    metafile: true,
  });
  const paths = Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  const imported = new Set(
    paths.filter((path) => !isBuiltin(path)).map((path) => /^(?:@[^/]+\/)?[^/]+/.exec(path)?.[0]),
  );
  const optional = Object.keys(manifest(".").optionalDependencies);
  expect(Object.keys(manifest("action/screenshots").optionalDependencies)).toEqual(optional);
  expect(Object.keys(manifest("action/run").dependencies)).toEqual(
    [...imported].filter((name) => !optional.includes(name)).sort(),
  );
});

test("no step follows the check of an event that needs no work", () => {
  const [check, ...others] = parse(readFileSync("action.yml", "utf8")).runs.steps;
  const unguarded = others.filter((step) => step.if !== `steps.${check.id}.outputs.idle != 'true'`);
  expect(unguarded).toMatchObject([
    { uses: expect.stringContaining("cache/save"), if: expect.stringContaining("schedule") },
  ]);
});
