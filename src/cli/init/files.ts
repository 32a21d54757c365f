// What `init` writes. The manual shows the same workflows, and a test keeps it in step with these.
import type { ActionSource } from "./action-source.js";

export const WORKFLOW_PATH = ".github/workflows/dejabug.yml";
export const PAGES_PATH = ".github/workflows/dejabug-site.yml";

export function workflow({ repo, commit }: ActionSource): string {
  return `name: dejabug
on:
  issues:
    types: [opened, edited, reopened, labeled, unlabeled]
  issue_comment:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:
permissions:
  issues: write
  contents: read
  pull-requests: read
concurrency:
  group: dejabug-\${{ github.event.issue.number || 'sweep' }}
jobs:
  triage:
    if: \${{ !github.event.issue.pull_request }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: ${repo}@${commit}
`;
}

export function pagesWorkflow({ repo, commit }: ActionSource, branch: string): string {
  return `name: dejabug site
on:
  push:
    branches: [${JSON.stringify(branch)}]
    paths: [".github/**"]
  workflow_dispatch:
permissions:
  contents: read
concurrency:
  group: pages
jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${repo}
          ref: "${commit}"
          path: .dejabug
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci --ignore-scripts --no-audit --no-fund && npm run build
        working-directory: .dejabug
      - run: node .dejabug/dist/cli/main.js site --repo "$GITHUB_REPOSITORY" --out _site
      - uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: _site
  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: \${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
`;
}

export const SETTINGS = `# dejabug's settings. Its manual has them all, in docs/settings.md.

# Writes nothing, and shows in each job's summary what it would have done. Remove this line to go live.
dry-run: true

# Ask a bug report for the version that your bug template asks for, if it gives none.
# ask-without-pack: true

# Comment only on causes that are likely, and not on those that are just possible.
# min-confidence: likely

# Leave issues with these labels alone.
# ignore-labels: [internal]

# Warn, and later close, issues that wait for their reporter or look solved.
# stale: true
`;
