import { z } from "zod";
import { type Condition, conditionSchema, leavesOf } from "./condition.js";
import type { Releases } from "./releases.js";
import { id, link, prose, release, versionRange } from "./values.js";

const texts = z.array(z.string().trim().min(1)).default([]);
const words = z.array(z.string().trim().toLowerCase().min(1)).default([]);
const conditions = z.array(conditionSchema).default([]);
const versionTemplates = z.array(
  z.string().includes("<version>", { error: "needs <version> where the number stands" }),
);

const component = z.strictObject({
  label: prose.describe("Its name in a comment."),
  names: texts.describe("Other words that people put before its version."),
  decoys: texts.describe("Words that mark a nearby version as something else's."),
  range: versionRange.default("*").describe("The numbers that can be a version of it."),
  images: texts.describe("Ends of image names whose tag is its version."),
  printed: versionTemplates.default([]).describe("Program output that holds its version, as <version>."),
  tables: texts.describe("The headers of printed tables whose rows hold its version."),
  "commit-field": z.string().optional().describe("The log field that holds the commit it was built from."),
});

const ask = z.strictObject({
  what: prose.describe("What to send."),
  command: prose.optional().describe("The command that produces it."),
  component: id.optional().describe("Set when it asks for this component's version."),
  given: conditions.describe("Any one that holds shows that the report has it."),
  attachable: z.boolean().default(false).describe("A linked or attached file counts as having sent it."),
  "self-hosted": z.boolean().default(false).describe("Users of the managed service can't get it."),
});

const symptom = z.strictObject({
  what: prose.optional().describe("The symptom in one line."),
  when: conditions
    .refine((when) => leavesOf(when).every((leaf) => !leaf.symptom), "can't refer to another symptom")
    .describe("Any one that holds shows it."),
  ask: z.array(id).optional().describe("Ids from `asks`: what would change the answer, the most telling first."),
});

const withdrawnRelease = z.strictObject({
  releases: versionRange,
  note: prose.describe("What is wrong with it, and where to go."),
  source: link,
});

const upgradeStop = z.strictObject({
  at: z.union([z.literal("every-minor"), release]).describe("A release that can't be passed without the guide."),
  note: prose,
  guide: link,
});

const repository = z.string().regex(/^[\w.-]+\/[\w.-]+$/, "should be owner/name");

const source = z.strictObject({
  repository: repository.describe("Where its code lives."),
  libraries: z.record(z.string(), repository).default({}).describe("By Go module, a library that go.mod pins."),
  docs: texts.describe(
    "Troubleshooting, FAQ and upgrade pages, or with #anchor one section, that entries should cover.",
  ),
  site: z.strictObject({ url: link, folder: z.string() }).optional().describe("Where a folder of docs is published."),
});

export const packSchema = z.strictObject({
  extends: z.array(id).default([]).describe("Packs that apply along with this one."),
  repositories: texts.describe("The repositories that it serves, as owner/name."),
  source: source.optional(),
  markers: conditions.describe("Elsewhere, it applies when any one of these holds."),
  components: z.record(id, component).default({}),
  "version-words": z
    .strictObject({
      between: words.describe("Words that can stand between a component's name and its version."),
      before: words.describe("Words that can stand before a version without naming something else."),
    })
    .prefault({}),
  project: z
    .strictObject({
      component: id.describe("The component that the project itself releases."),
      line: id.optional().describe("The name of its release line, if not the component's id."),
      stops: z.array(upgradeStop).default([]),
      withdrawn: z.array(withdrawnRelease).default([]).describe("Releases that the project withdrew, or calls bad."),
      supported: z
        .strictObject({ releases: versionRange, source: link })
        .optional()
        .describe("The releases that still get fixes."),
    })
    .optional(),
  managed: z
    .strictObject({
      name: prose,
      support: link,
      when: conditions.describe("Any one shows that the reporter uses it."),
      unless: conditions.describe("Any one shows that the reporter doesn't."),
    })
    .optional(),
  templates: z
    .array(z.strictObject({ type: z.enum(["bug", "feature", "docs"]), fields: texts }))
    .default([])
    .describe("The headings and labels of its issue templates."),
  boilerplate: texts.describe("The beginnings of lines that a template leaves in every report."),
  asks: z.record(id, ask).default({}),
  symptoms: z.record(id, symptom).default({}),
  needs: z.array(id).default([]).describe("What to ask for on a bug report that shows no cause and no symptom."),
});

export const compatibilitySchema = z.strictObject({
  component: id,
  source: link.describe("<version> stands for the reporter's release."),
  releases: z.array(
    z.strictObject({ release: versionRange, supports: z.record(id, versionRange), source: link.optional() }),
  ),
  "only-printed": z
    .array(id)
    .default([])
    .describe("Components that are judged only by a version that their `printed` finds."),
});

export type Ask = z.output<typeof ask>;
export type Symptom = z.output<typeof symptom>;
export type Component = z.output<typeof component>;
export type UpgradeStop = z.output<typeof upgradeStop>;
export type Compatibility = z.output<typeof compatibilitySchema>;

export interface Pack extends z.output<typeof packSchema> {
  id: string;
  releases?: Releases | undefined;
  compatibility?: Compatibility | undefined;
}

export function conditionsOf({ markers, managed, asks, symptoms }: Pack): Condition[] {
  const given = Object.values(asks).flatMap((each) => each.given);
  const shown = Object.values(symptoms).flatMap(({ when }) => when);
  return [...shown, ...markers, ...(managed?.when ?? []), ...(managed?.unless ?? []), ...given];
}

/** The symptoms of several packs, the most specific first. Each pack adds ways to recognise one, and can replace its asks. */
export function symptomsOf(packs: Pack[]): Map<string, Symptom> {
  const merged = new Map<string, Symptom>();
  for (const [id, symptom] of packs.flatMap((pack) => Object.entries(pack.symptoms))) {
    const specific = merged.get(id);
    merged.set(id, { ...symptom, ...specific, when: [...(specific?.when ?? []), ...symptom.when] });
  }
  return merged;
}

/** The packs that it extends, directly or not. */
export function basesOf(pack: Pack, packs: Pack[]): Pack[] {
  const bases = new Set([pack]);
  for (const { extends: ids } of bases) {
    for (const base of packs.filter(({ id }) => ids.includes(id))) bases.add(base);
  }
  return [...bases].slice(1);
}
