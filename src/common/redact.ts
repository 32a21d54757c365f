export const REDACTED = "[redacted]";

// Every repeat is bounded or ends the pattern, so none of these can backtrack far.
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{0,50}-----|$)/g;
const ISSUED_TOKEN =
  /gh[pousr]_[A-Za-z0-9][\w.-]{29,}|github_pat_\w{30,}|glpat-[\w-]{20,}|npm_[A-Za-z0-9]{36,}|x(?:ox[abprs]|app)-[\w-]{20,}|AIza[\w-]{35,}|sk_live_\w{20,}|dckr_pat_[\w-]{20,}/g;
const OTHER_TOKEN =
  /gh[pousr]_[\w.-]{8,}|(?:AKIA|ASIA)[A-Z0-9]{16}|eyJ[\w.=+/-]{16,}|\bsk-[\w-]{20,}|\bhvs\.[\w-]{20,}|(?<=hooks\.slack\.com\/services\/)[\w/]+|[\w.~-]{3}\dQ~[\w.~-]{30,}/g;
const JOIN_TOKEN = /(?<![a-z0-9])[a-z0-9]{6}\.[a-z0-9]{16}(?![a-z0-9])/g;
const URL_PASSWORD = /(:\/\/[^\s:/]{0,200}:)(?!\d{1,5}\/)[^\s]{1,400}(?=@(?!sha\d)[\w[])/g;
/** The same without a scheme. An image's tag and digest look alike. */
const HOST_PASSWORD =
  /((?<![\w/.@-])[\w.@\\-]{1,80}:)(?!\/\/|\[redacted)[^\s"',]{1,400}(?=@(?!sha\d|v?\d+\.\d+\.\d+(?!\.\d))[\w[])/g;
const AUTHORIZATION = /\b(Bearer |(?:Authorization\W{1,8})(?:Basic|Token|Digest) )[\w.~+/=-]{6,}/gi;

/** Between a flag and its value, on a command line or in a list of arguments. */
const GAP = String.raw`(?:\\{0,8}["'], {0,4}\\{0,8}["']| {1,4})`;
/** Programs that take a password after a flag of one letter. */
const PASSWORD_FLAGS = { "login|sshpass|mongo\\w{0,7}": "p", "redis-cli": "a", "ldap\\w{1,7}": "w", ipmitool: "P" };
const SHORT_FLAGS = Object.entries(PASSWORD_FLAGS).map(
  ([program, flag]) => String.raw`\b(?:${program})\b.{0,200}?[ "']-${flag}${GAP}?`,
);
const SHORT_FLAG = new RegExp(
  String.raw`(${SHORT_FLAGS.join("|")}|\bmysql\w{0,5}\b.{0,80}?[ "']-p)(?!-)(?:"[^"\n]{1,400}|'[^'\n]{1,400}|[^\s"']{1,400})`,
  "g",
);
const USER_AND_PASSWORD = new RegExp(
  String.raw`((?<![\w-])(--?[a-z][\w-]{0,40})(?:=|${GAP})["']?[\w.@\\-]{1,80}:)(?!//|\d{1,5}(?!\w))(?:[^\s"']|["'](?=\w)){1,400}`,
  "gi",
);
/** Flags whose values have a colon for another reason. */
const NOT_A_LOGIN = /image|tag|label|taint|selector|addr|volume|mount|role|group|arn|^-[tv]$/i;
const PIPED =
  /(\b(?:echo|printf) (?:-\w |["']%s\S{0,2}["'] )?)[^|\n]{1,400}?(?= ?\|.{0,200}?(?:passw|login|sudo -S|stdin|token|base64))|((?:passw|login|sudo -S).{0,200}?<<< ?)\S.{0,400}/gi;
const COOKIE = /(\bCookie\W{1,4})[\w-]{1,80}=[^\n"']{1,4000}/gi;

const PASSWORD_NAME = `(?:pass(?:word|wd|phrase)|(?<![a-z])(?:pass|pwd)|requirepass)`;
const SECRET_NAME = `(?:${PASSWORD_NAME}|(?<![a-z])(?:sig|auth|psk|creds)|secret|token|credentials?|signature|(?:api|access|private|account|secret|encrypt(?:ion)?|certificate|client|license|shared|master|unseal)[_ -]?key)(?:[_-]?(?:key|data|value|string|id))?`;
const VALUE = String.raw`(\\{0,8}"(?:[^"\\\n]|\\(?!\\{0,7}"(?:[\s,}\]]|$)).?){1,4000}|'[^'\n]{1,4000}|\{[^{}"\n]{1,200}\}(?=;)|[^\s"'\\](?:[^\s"]|"(?=\w)){0,4000})`;
const ASSIGNMENT = new RegExp(
  String.raw`(${SECRET_NAME}[\\"'*\x60]{0,9}[ \t]{0,40}(?:=>|[:=])[*\x60]{0,2}[ \t]{0,40})${VALUE}`,
  "gi",
);
const FLAG = new RegExp(
  String.raw`(--[a-z-]{0,40}?${SECRET_NAME}${GAP}|\bpassword (?:is|was) |\bidentified by |\b(?:\w{1,30}_pass|requirepass) {1,8}(?![:=]|(?:is|was|and|or|to|in) ))(?!-)${VALUE}`,
  "gi",
);
/** In YAML and INI files, a password without quotes runs to the end of its line. */
const SPACED_PASSWORD = new RegExp(
  String.raw`((?:^[ \t-]{0,40}|\w[_.-]?)${PASSWORD_NAME}(?::| =) {1,4})(?![\s"'{|>[])(?:(?! [\w.-]{1,60}[:=]).){1,400}`,
  "gim",
);
/** A program prints a key below its name, and YAML has a long value there. */
const NEXT_LINE = new RegExp(
  String.raw`(${SECRET_NAME}:(?: [|>][+-]?)?(?:[ \t]{0,8}\r?\n[ \t]{0,40}|${GAP}))(?=\S{0,200}\d)[^\s"':]{8,400}(?![^\s"'\\])`,
  "gi",
);
const ELEMENT = new RegExp(String.raw`(<\w{0,30}${SECRET_NAME}>)[^<\n]{1,400}(?=</)`, "gi");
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
    .replace(HOST_PASSWORD, `$1${REDACTED}`)
    .replace(AUTHORIZATION, `$1${REDACTED}`)
    .replace(SHORT_FLAG, `$1${REDACTED}`)
    .replace(USER_AND_PASSWORD, (whole, lead, flag) => (NOT_A_LOGIN.test(flag) ? whole : `${lead}${REDACTED}`))
    .replace(PIPED, `$1$2${REDACTED}`)
    .replace(SPACED_PASSWORD, `$1${REDACTED}`)
    .replace(NEXT_LINE, `$1${REDACTED}`)
    .replace(ELEMENT, `$1${REDACTED}`)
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
