export const REPO = "acme/widget";
export const MARKUP = `</script><img src=x onerror="document.title='ran'">`;
export const ERROR = "error: tenant ledger is sealed for writing";
export const REPORT = `Widget version: 1.2.0\n\n\`\`\`\nopening the ledger\n${ERROR}\n\`\`\``;

/** A repository with two entries of its own, a third that is turned off, and a bug form. */
export const CHECKOUT = {
  ".github/dejabug.yml": "packs: [kubernetes]\ndisabled-entries: [turned-off]",
  ".github/dejabug/ledger-sealed.yml": `title: A restart seals the ledger
kind: bug
likely: [{ log: tenant ledger is sealed for writing }]
unless: [{ log: sealed by an operator }]
affected: { widget: ">=1.1" }
fixed: { widget: [1.2.3, 1.3.1] }
cause: The lock outlives the process.
fix: Remove the \`ledger.lock\` file.`,
  ".github/dejabug/marked-up.yml": JSON.stringify({
    title: `Quota ${MARKUP}`,
    kind: "environment",
    likely: [{ log: `quota is spent ${MARKUP}` }],
    cause: `${MARKUP} [a](javascript:alert(1)) ![b](https://example.com/b.png)`,
    fix: "wide".repeat(60),
  }),
  ".github/dejabug/turned-off.yml":
    "{ title: Off, kind: bug, likely: [{ log: gasket has perished }], cause: a, fix: b }",
  ".github/ISSUE_TEMPLATE/bug.yml": `name: Bug
body:
  - { type: input, id: release, attributes: { label: Widget version } }
  - { type: textarea, id: what, attributes: { label: What happened? } }
  - { type: textarea, id: logs, attributes: { label: Logs, render: text } }`,
};
