// The last step of the build: parsing the bundled YAML would take most of the command line's start.
import { renameSync, writeFileSync } from "node:fs";
import { BUNDLED_FOLDER, COMPILED_FILE, fingerprintOf, readPacks } from "./knowledge.js";

const { knowledge, files, problems } = readPacks(BUNDLED_FOLDER);
const { packs, entries } = knowledge;
const fingerprint = problems.length === 0 ? fingerprintOf(files) : null;
// A running command must never read half a file.
const draft = `${COMPILED_FILE}.${process.pid}`;
writeFileSync(draft, JSON.stringify({ fingerprint, packs, entries }));
renameSync(draft, COMPILED_FILE);
