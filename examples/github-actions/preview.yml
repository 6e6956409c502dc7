# This workflow posts Pulumi's preview on each pull request. Copy it into .github/workflows/.
name: Preview
on: pull_request
permissions:
  contents: read
  pull-requests: write
jobs:
  preview:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # This installs the version of the Karmada package that package-lock.json pins: see docs/releases.md.
      # If the package comes from a private git remote, give git its credentials before this step.
      # A tarball that is committed to your repository needs no credentials.
      - run: npm ci
      - name: Write the host's kubeconfig
        run: |
          printf '%s' "$HOST_KUBECONFIG" >"$RUNNER_TEMP/kubeconfig"
          echo "KUBECONFIG=$RUNNER_TEMP/kubeconfig" >>"$GITHUB_ENV"
        env:
          HOST_KUBECONFIG: ${{ secrets.READ_ONLY_HOST_KUBECONFIG }}
      # This only installs Pulumi. The action's own comment would leave out the standard error, to which `--diff` writes the
      # forecast for the members, the warnings and the refusals.
      - uses: pulumi/actions@v6
      - name: Preview
        run: pulumi preview --stack "$STACK" --diff --color never 2>&1 | tee "$RUNNER_TEMP/preview.txt"
        shell: bash
        env:
          STACK: production
          PULUMI_ACCESS_TOKEN: ${{ secrets.PULUMI_ACCESS_TOKEN }}
      # A preview that is too long for a comment loses its beginning, and keeps the forecast at its end.
      - name: Comment
        if: ${{ !cancelled() }}
        run: |
          { echo '~~~~~~text'; tail -c 60000 "$RUNNER_TEMP/preview.txt"; echo '~~~~~~'; } |
            gh pr comment "$PULL_REQUEST" --edit-last --create-if-none --body-file -
        env:
          PULL_REQUEST: ${{ github.event.pull_request.number }}
          GH_TOKEN: ${{ github.token }}
