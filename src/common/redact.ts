export const REDACTED = "[redacted]";

// Every repeat is bounded or ends the pattern, so none of these can backtrack far.
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{0,50}-----|$)/g;
const ISSUED_TOKEN =
  /gh[pousr]_[A-Za-z0-9][\w.-]{29,}|github_pat_\w{30,}|glpat-[\w-]{20,}|npm_[A-Za-z0-9]{36,}|x(?:ox[abprs]|app)-[\w-]{20,}|AIza[\w-]{35,}|sk_live_\w{20,}|dckr_pat_[\w-]{20,}/g;
const OTHER_TOKEN =
  /gh[pousr]_[\w.-]{8,}|(?:AKIA|ASIA)[A-Z0-9]{16}|eyJ[\w.=+/-]{16,}|\bsk-[\w-]{20,}|\bhvs\.[\w-]{20,}|(?<=hooks\.slack\.com\/services\/)[\w/]+|[\w.~-]{3}\dQ~[\w.~-]{30,}/g;
const JOIN_TOKEN = /(?<![a-z0-9])[a-z0-9]{6}\.[a-z0-9]{16}(?![a-z0-9])/g;
const URL_PASSWORD = /(:\/\/[^\s:/@]{0,200}:)[^\s/]{1,400}(?=@)/g;
const AUTHORIZATION = /\b(Bearer |(?:Authorization\W{1,8})(?:Basic|Token|Digest) )[\w.~+/=-]{6,}/gi;

const SHORT_FLAG =
  /(\b(?:login|sshpass)\b.{0,80}? -p ?|\bmysql\w{0,5}\b.{0,80}? -p| (?:-u|--user) ["']?[\w.@-]{1,80}:(?!\d{1,5}\s))(?!-)[^\s"']{1,400}/g;
const COOKIE = /(\bCookie\W{1,4})[\w-]{1,80}=[^\n"']{1,4000}/gi;

const SECRET_NAME = `(?:pass(?:word|wd|phrase)|(?<![a-z])(?:pass|pwd|sig|auth)|secret|token|credentials?|signature|(?:api|access|private|account|secret|encrypt(?:ion)?|certificate|client|license|shared)[_ -]?key)(?:[_-]?(?:key|data|value|string|id))?`;
const VALUE = String.raw`(\\{0,8}"(?:[^"\\\n]|\\(?!\\{0,7}"(?:[\s,}\]]|$)).?){1,4000}|'[^'\n]{1,4000}|\{[^{}"\n]{1,200}\}(?=;)|[^\s"'\\][^\s"]{0,4000})`;
const ASSIGNMENT = new RegExp(
  String.raw`(${SECRET_NAME}[\\"'*\x60]{0,9}[ \t]{0,40}(?:=>|[:=])[*\x60]{0,2}[ \t]{0,40})${VALUE}`,
  "gi",
);
const FLAG = new RegExp(String.raw`(--[a-z-]{0,40}?${SECRET_NAME} {1,4}|\bpassword (?:is|was) )(?!-)${VALUE}`, "gi");
const ENVIRONMENT = new RegExp(String.raw`(${SECRET_NAME}["',]{0,2}\s{1,80}"?value"?: {0,4})${VALUE}`, "gi");
const ENCODED = /[A-Za-z0-9+/]{40,}={0,2}/g;
const WRAPPED_REST = /\[redacted\](?:\n[ \t]{0,40}(?=[\w.+/=~-]{0,80}[\dA-Z])[\w.+/=~-]{4,}(?![\w.+/=~-]*:))+/g;

/** Replaces tokens, keys and passwords, and keeps the names that they stood under. */
export function redact(text: string): string {
  return text
    .replace(PRIVATE_KEY, REDACTED)
    .replace(ISSUED_TOKEN, REDACTED)
    .replace(OTHER_TOKEN, REDACTED)
    .replace(JOIN_TOKEN, REDACTED)
    .replace(URL_PASSWORD, `$1${REDACTED}`)
    .replace(AUTHORIZATION, `$1${REDACTED}`)
    .replace(SHORT_FLAG, `$1${REDACTED}`)
    .replace(COOKIE, `$1${REDACTED}`)
    .replace(ENVIRONMENT, withoutValue)
    .replace(ASSIGNMENT, withoutValue)
    .replace(FLAG, withoutValue)
    .replace(ENCODED, (run) => (looksRandom(run) ? REDACTED : run))
    .replace(WRAPPED_REST, REDACTED);
}

function withoutValue(whole: string, name: string, value: string, offset: number, text: string): string {
  // In "failed to fetch token: unexpected status", the message simply goes on.
  const around = text.slice(Math.max(0, offset - 2), offset + whole.length + 2);
  if (/^(?:\w (?:token|secret|credentials?|signature): [a-z]+|\w\wCredential: [A-Z]?[a-z]+) [a-z]$/.test(around))
    return whole;
  if (/^credentials?: +[A-Za-z]+Credential:$/i.test(whole)) return whole;
  return `${name}${/^\\*["']/.exec(value)?.[0] ?? ""}${REDACTED}`;
}

/** Paths and identifiers are made of words; encoded bytes keep changing between capitals, small letters and digits. */
function looksRandom(run: string): boolean {
  const changes = run.slice(0, 400).match(/[A-Z]+|[a-z]+|\d+/g)?.length ?? 0;
  return /[A-Z]/.test(run) && /[a-z]/.test(run) && changes > Math.min(run.length, 400) * 0.42;
}

const KEY_WITH_BODY = /PRIVATE KEY-----(?:\s|\\n){1,40}[A-Za-z0-9+/]{40}/g;
const NAMED_KEY =
  /(?:secret_?access_?key\W{1,8}[A-Za-z0-9+/]{40}|AccountKey=[A-Za-z0-9+/]{80}|client-key-data: {1,4}LS0t[A-Za-z0-9+/]{80})/gi;
const PLACEHOLDER = /example|redacted|x{8}|0{12}/i;

/** Only shapes that nothing but a working credential has. Short-lived tokens and passwords are redacted, but raise no alarm. */
export function holdsLiveCredential(text: string): boolean {
  return [ISSUED_TOKEN, KEY_WITH_BODY, NAMED_KEY].some((pattern) =>
    text.match(pattern)?.some((credential) => !PLACEHOLDER.test(credential)),
  );
}
