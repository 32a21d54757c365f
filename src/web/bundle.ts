// A step of the build: bundles browser/, so that `dejabug site` needs no bundler where it runs.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";

const [source, assets] = ["src/web/browser", fileURLToPath(new URL("assets", import.meta.url))];
const options = {
  bundle: true,
  minify: true,
  metafile: true,
  target: "es2022",
  legalComments: "none",
  alias: {
    zod: `./${source}/without-zod.ts`,
    "@exodus/bytes/encoding-lite.js": "@exodus/bytes/encoding-browser.js",
  },
} satisfies BuildOptions;

/** The browser reads no YAML, but the library doesn't declare that it can be left out. */
const withoutYaml: Plugin = {
  name: "without-yaml",
  setup: (bundler) => bundler.onResolve({ filter: /^yaml$/ }, () => ({ external: true, sideEffects: false })),
};

const worker = await build({ ...options, entryPoints: [`${source}/worker.ts`], plugins: [withoutYaml], write: false });
const pages = await build({
  ...options,
  entryPoints: ["diagnose.ts", "catalogue.ts", "style.css"].map((name) => `${source}/${name}`),
  define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0]?.text) },
  outdir: assets,
});
writeFileSync(join(assets, "licenses.txt"), licensesOf([worker.metafile, pages.metafile]));

/** The bundled libraries ask that their notices go with every copy. */
function licensesOf(bundles: Metafile[]): string {
  const inputs = bundles.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = [".", ...folders].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^licen[sc]e/i.test(name))
      .map(
        (name) =>
          `${folder === "." ? "dejabug" : folder.replace(/^.*node_modules\//, "")}\n\n${readFileSync(join(folder, name), "utf8")}`,
      ),
  );
  return notices.join("\n\n");
}
