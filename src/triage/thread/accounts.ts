import { includesName } from "../../common/names.js";
import type { Account } from "../../common/references.js";
import { DEFAULT_SETTINGS, type Settings } from "../../settings/schema.js";

export function isAutomation(account: Account, settings: Settings = DEFAULT_SETTINGS): boolean {
  if (account.isBot || account.login.endsWith("[bot]")) return true;
  return includesName([...settings["prow-accounts"], ...settings["automation-accounts"]], account.login);
}

export function isSelf(account: Account, identity: string, settings: Settings): boolean {
  return includesName([identity, ...settings["bot-identities"]], account.login);
}
