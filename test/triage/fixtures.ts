// An invented project, so that these tests don't change with the bundled knowledge.
export const OWN_FILES = {
  ".github/dejabug/pack.yml": `
components:
  widget: { label: Widget }
project: { component: widget }
asks:
  widget-version: { what: Your Widget version, command: widget version, component: widget }
  widget-log:
    what: The daemon's log
    command: widget logs
    given: [{ log: "widgetd:" }]
    attachable: true
needs: [widget-version, widget-log]
`,
  ".github/dejabug/spool-lock.yml": `
title: A crash leaves the spool locked
kind: bug
likely: [{ log: spool lock is held by a dead process }]
fixed: { widget: [2.1.0] }
cause: The lock file outlives the daemon.
fix: Delete the lock file.
aliases: [stuck-spool]
`,
  ".github/dejabug/quota-full.yml": `
title: The tenant's quota is used up
kind: misconfiguration
likely: [{ log: tenant quota of <*> sprockets exceeded }]
possible: [{ log: sprocket allocation is slow }]
cause: The default quota is small.
fix: Raise the quota.
`,
  ".github/dejabug/idle-gear.yml": `
title: The idle gear warning
kind: noise
likely: [{ log: gear train is idling }]
cause: It is printed on every start.
fix: Ignore it.
`,
};

export const fenced = (line: string) => `\`\`\`\nwidgetd: ${line}\n\`\`\``;

export const SPOOL = fenced("error: spool lock is held by a dead process");
export const QUOTA = fenced("error: tenant quota of 12 sprockets exceeded");
export const SLOW = fenced("warning: sprocket allocation is slow");
export const NOISE = fenced("warning: gear train is idling");
export const UNKNOWN = fenced("error: the flange came off");
export const TOKEN = `ghp_${"aB3dE6".repeat(6)}`;
export const LEAK = fenced(`debug: token ${TOKEN}`);
export const VAGUE = "It stopped working yesterday.";

export const report = (log: string, version = "2.0.0") => `Widget version: ${version}\n\n${log}`;

export const KNOWN = "triage/known-cause";
export const REGRESSION = "triage/possible-regression";
export const DETAILS = "triage/needs-details";
export const WAITING = "triage/needs-information";
export const STALE = "lifecycle/stale";
