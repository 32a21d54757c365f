const FOLDER = ".github/ISSUE_TEMPLATE";

const BUG_BODY = `<!-- Thank you for reporting! -->

**What went wrong**:
Say here whether the install failed or the pump is stuck.

**Setup**:
- Kubernetes version (use \`kubectl version\`):
- Gear-Pump version (run \`gearctl version --short\`):
- OS: [e.g. Debian 12]

- [ ] I have searched the earlier issues`;

export const FLAKE_BODY = "**Which test**:\n\n**Link to the run**:\n\n**Output**:";

/** The templates of acme/gear-pump, which has no pack. */
export const TEMPLATES = {
  [`${FOLDER}/BUG.md`]: `---\nname: Bug\nlabels: kind/bug\n---\n${BUG_BODY}`,
  [`${FOLDER}/UNSTABLE.md`]: `---\nname: Flaking test\nlabels: kind/bug\n---\n${FLAKE_BODY}`,
  [`${FOLDER}/TIDY.md`]: "---\nname: Clean up\n---\n**What to tidy**:\n\n**Why**:",
  [`${FOLDER}/wish.yml`]: "name: Feature\nbody: [{ type: textarea, attributes: { label: Your wish } }]",
  [`${FOLDER}/config.yml`]: "blank_issues_enabled: false",
};

export const VERSION_QUESTION = "The version of Gear-Pump that you run: `gearctl version --short`";

export function bugReport(version = "", text = "The pump turns backwards."): string {
  return BUG_BODY.replace("stuck.", `stuck.\n${text}`).replace("--short`):", `--short\`): ${version}`);
}
