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
      - uses: pulumi/actions@v6
        with:
          command: preview
          stack-name: production
          diff: true
          comment-on-pr: true
          # A comment that is too long then loses its beginning, and not the forecast for the members at its end.
          always-include-summary: true
        env:
          PULUMI_ACCESS_TOKEN: ${{ secrets.PULUMI_ACCESS_TOKEN }}
