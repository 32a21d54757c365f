import { z } from "zod";
import { staleOptionsSchema } from "./stale-policy.js";
import { date, flag, label, logins, names } from "./values.js";

export const SETTINGS_PATH = ".github/dejabug.yml";

/** `repo`, `owner/repo` or either with `:path`, as in Probot. */
export const EXTENDS = /^(?:(?<owner>[\w-]+)\/)?(?<repo>[\w.-]+)(?::(?<path>[\w./-]+\.ya?ml))?$/;

export const labelsSchema = z.strictObject({
  "known-cause": label.prefault("triage/known-cause").describe("Goes with a likely cause."),
  "possible-regression": label
    .prefault("triage/possible-regression")
    .describe("Goes with a likely cause that the reporter's version should no longer have."),
  "needs-details": label.prefault("triage/needs-details").describe("Goes with the bot's questions."),
  stale: label.prefault("lifecycle/stale").describe("Goes with a stale warning."),
  "needs-information": label
    .prefault("triage/needs-information")
    .describe("Added by a maintainer who waits for the reporter."),
  solved: label.prefault("triage/solved").describe("Marks an issue that looks solved."),
});

const stale = z
  .union([z.array(staleOptionsSchema), staleOptionsSchema, ...flag.options, z.null().transform(() => false)], {
    error: "should be true, false or a list of policies",
  })
  .transform((value) => {
    if (typeof value === "boolean") return value ? ("standard" as const) : [];
    return Array.isArray(value) ? value : [value];
  });

export const settingsSchema = z.strictObject({
  _extends: z
    .string()
    .regex(EXTENDS, "should be repo, owner/repo, or either followed by :path/to/file.yml")
    .optional()
    .describe("Settings to build on: repo, owner/repo, or either followed by :path/to/file.yml."),
  packs: names.optional().describe("Packs to apply, in place of those that the repository or the report selects."),
  "disabled-entries": names.prefault([]).describe("Ids of entries that are never offered."),
  "min-confidence": z.enum(["possible", "likely"]).default("possible").describe("The least worth a comment."),
  ask: flag.default(true).describe("Ask for what a bug report lacks."),
  "ask-without-pack": flag.default(false).describe("Without a pack, ask for the version that the bug form asks for."),
  "related-issues": flag.default(true).describe("List similar, older issues."),
  attachments: flag.default(true).describe("Read the files, gists and screenshots that the reporter links."),
  source: flag.default(true).describe("Read the repository's git: where an error comes from, and what fixed it."),
  "announce-fixes": flag.default(false).describe("Tell an issue that a pull request closed when its fix is released."),
  digest: flag.default(false).describe("Keep what needs a maintainer in one issue, updated daily."),
  labels: z
    .preprocess((value) => value ?? {}, labelsSchema)
    .prefault({})
    .describe("Label names; false turns one off."),
  "ignore-authors": logins.prefault([]).describe("Their issues are left alone, and their commands get no answer."),
  "ignore-labels": names.prefault([]).describe("Issues with one of these labels are left alone."),
  maintainers: logins.prefault([]).describe("Maintainers besides those with the triage role or above."),
  "automation-accounts": logins.prefault([]).describe("Ordinary accounts that are bots, besides Prow's."),
  "prow-accounts": logins
    .prefault([
      "k8s-ci-robot",
      "k8s-triage-robot",
      "k8s-github-robot",
      "fejta-bot",
      "openshift-ci-robot",
      "openshift-bot",
    ])
    .describe("Prow's robots, which are ordinary accounts."),
  "bot-identities": logins.prefault([]).describe("Other logins that dejabug writes or has written under."),
  "start-date": date.optional().describe("Older issues get no unasked comment. By default, the installation's date."),
  stale: stale.prefault(false).describe("True for the two standard policies, or a list of policies."),
  "stale-exempt-labels": names
    .prefault(["lifecycle/frozen", "triage/accepted", "priority/*"])
    .describe("Labels that exempt an issue from every policy. A final * stands for any ending."),
  "stale-per-sweep": z
    .int("should be a whole number")
    .min(1, "should be at least 1")
    .default(30)
    .describe("The most marks and closures in one sweep."),
  "dry-run": flag.default(false).describe("Log each plan, and write nothing."),
});

export type Settings = z.output<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});
