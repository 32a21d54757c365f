// Which folder of src/ may import which. Anything that isn't allowed here fails `npm run lint`.

/** Each may import those before it. */
const PURE = [
  "common",
  "report",
  "knowledge",
  "settings",
  "matchers",
  "history",
  "source",
  "advice",
  "comment",
  "triage",
];
const ADAPTERS = ["files", "git", "attachments", "github", "store"].map((name) => `adapters/${name}`);
const LAYERS = [...PURE, ...ADAPTERS, "workflows"];

const HOSTS = { handlers: [], service: ["handlers"], action: [], web: [], cli: ["service", "web"] };

/** Libraries that do no I/O, and run in a browser. */
const PURE_LIBRARIES = [
  "@eslint-community/regexpp",
  "@monyone/aho-corasick",
  "@noble/hashes",
  "deepmerge",
  "fastest-levenshtein",
  "github-slugger",
  "js-base64",
  "lru-cache",
  "markdown-it",
  "minisearch",
  "re2js",
  "semver",
  "stemmer",
  "yaml",
  "zod",
];

const within = (folders) => `^src/(${folders.join("|")})/`;
const allow = (from, to) => ({ from: { path: within(from) }, to });

module.exports = {
  allowedSeverity: "error",
  allowed: [
    ...LAYERS.map((folder, index) => allow([folder], { path: within(LAYERS.slice(0, index + 1)) })),
    ...Object.entries(HOSTS).map(([host, more]) => allow([host], { path: within([...LAYERS, host, ...more]) })),
    allow(PURE, { path: `node_modules/(${PURE_LIBRARIES.join("|")})/` }),
    allow([...ADAPTERS, "workflows", ...Object.keys(HOSTS)], { pathNot: "^src/" }),
  ],
  forbidden: [
    { name: "unresolved", severity: "error", from: {}, to: { couldNotResolve: true } },
    { name: "loose-file", severity: "error", from: { path: "^src/[^/]+$" }, to: {} },
  ],
  options: {
    parser: "swc",
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
