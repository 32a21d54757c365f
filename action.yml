name: dejabug
description: Recognises a bug report it has seen before, and answers with the cause and the release that fixes it.
branding:
  icon: repeat
  color: purple

inputs:
  token:
    description: A token that can write issues, and read contents and pull requests.
    default: ${{ github.token }}
  identity:
    description: The login that the token writes as. Needed only for an App's token, such as my-app[bot].
    required: false

runs:
  using: composite
  steps:
    # On the runner's own Node. Without one, every event gets a full run.
    - name: Check whether the event needs work
      id: event
      shell: bash
      working-directory: ${{ github.action_path }}
      run: node action/check-event.js || true
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        INPUT_IDENTITY: ${{ inputs.identity }}

    - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
      if: steps.event.outputs.idle != 'true'
      with:
        node-version: 24
        package-manager-cache: false

    # hashFiles() sees only the workspace.
    - name: Name the cache
      id: lockfile
      if: steps.event.outputs.idle != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      run: node -p "'hash=' + crypto.hash('sha256', fs.readFileSync('package-lock.json'))" >> "$GITHUB_OUTPUT"

    # The cache holds npm's downloads, which npm checks against the lockfile, so no other workflow can plant code in it.
    - uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      id: cache
      if: steps.event.outputs.idle != 'true'
      with:
        path: ${{ runner.temp }}/dejabug-npm
        key: dejabug-${{ runner.os }}-${{ runner.arch }}-${{ steps.lockfile.outputs.hash }}

    # No bundle is committed, so what runs is the source at the pinned commit. This step doesn't get the token.
    - name: Build dejabug
      if: steps.event.outputs.idle != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        npm ci --workspace action/run --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund
        node_modules/.bin/esbuild 'src/**/*.ts' --outdir=dist --log-level=warning
      env:
        npm_config_cache: ${{ runner.temp }}/dejabug-npm

    # GitHub gives read-only access to the cache to runs that an outsider can start.
    - uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      if: steps.cache.outputs.cache-hit != 'true' && (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch')
      with:
        path: ${{ runner.temp }}/dejabug-npm
        key: ${{ steps.cache.outputs.cache-primary-key }}

    # The event is read from the file that GITHUB_EVENT_PATH names, so none of its text passes through a shell.
    - name: Run dejabug
      if: steps.event.outputs.idle != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      run: node dist/action/main.js
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        INPUT_IDENTITY: ${{ inputs.identity }}
        CUSTOM_TOKEN: ${{ inputs.token != github.token }}
