import type { Advisor } from "./advisor.js";
import { causes } from "./causes/advisor.js";
import { credentials } from "./credentials/advisor.js";
import { notices } from "./notices/advisor.js";
import { origin } from "./origin/advisor.js";
import { questions } from "./questions/advisor.js";
import { related } from "./related/advisor.js";

/** In the order of the comment. A remembered advisor's id is a field of the marker, so it never changes. */
const BY_ID = { credentials, causes, notices, origin, related, questions };

export type AdvisorId = keyof typeof BY_ID;

/** What each advisor gathered. */
export type Items = { [Id in AdvisorId]: (typeof BY_ID)[Id] extends Advisor<infer Item> ? Item[] : never };

export const ADVISORS = Object.entries(BY_ID) as [AdvisorId, Advisor<unknown>][];

export const NO_ITEMS = Object.fromEntries(ADVISORS.map(([id]) => [id, []])) as Record<AdvisorId, never[]>;
