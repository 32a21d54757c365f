name: Knowledge

on:
  schedule:
    - cron: "23 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  compare:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: .ci/knowledge "$RUNNER_TEMP/clones" | tee --append "$GITHUB_STEP_SUMMARY"
        shell: bash
      - id: tables
        name: Keep the refreshed release tables
        if: ${{ !cancelled() }}
        run: echo "patch=$(git diff -- knowledge | gzip | base64 --wrap=0)" >> "$GITHUB_OUTPUT"
    outputs:
      patch: ${{ steps.tables.outputs.patch }}

  # Apart from the other job, so that no dependency runs with a token that can write.
  propose:
    needs: compare
    if: ${{ !cancelled() && needs.compare.outputs.patch }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - name: Open a pull request if a table changed
        shell: bash
        env:
          PATCH: ${{ needs.compare.outputs.patch }}
          GH_TOKEN: ${{ github.token }}
        run: |
          base64 --decode <<< "$PATCH" | gunzip | git apply --allow-empty --include='knowledge/*/releases.yml'
          git diff --quiet && exit
          git switch --create release-tables
          git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' \
            commit --all --message 'Refresh the release tables'
          git push --force origin release-tables
          [ -n "$(gh pr list --head release-tables)" ] || gh pr create --head release-tables --fill
