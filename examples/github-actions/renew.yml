# Every week, this workflow renews the certificates that are due, and fails if a cluster has drifted from the program.
# Copy it into .github/workflows/.
name: Renew and report drift
on:
  schedule:
    - cron: "17 5 * * 2"
  workflow_dispatch:
permissions:
  contents: read
concurrency: production
env:
  STACK: production
jobs:
  up:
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
          HOST_KUBECONFIG: ${{ secrets.HOST_KUBECONFIG }}
      # This only installs Pulumi.
      - uses: pulumi/actions@v6
      - name: Renew
        run: pulumi up --stack "$STACK" --yes
        env:
          PULUMI_ACCESS_TOKEN: ${{ secrets.PULUMI_ACCESS_TOKEN }}
      # After the `up`, the state matches the program, so each change that a refresh brings to light is drift. This step
      # changes nothing. It also runs after a failed `up`, of which drift may be the cause. With `--diff`, the
      # report would also have thousands of lines about the status of the objects.
      - name: Report drift
        if: ${{ !cancelled() }}
        run: pulumi preview --stack "$STACK" --refresh --run-program --expect-no-changes --color never 2>&1 | tee "$RUNNER_TEMP/drift.txt"
        shell: bash
        env:
          PULUMI_ACCESS_TOKEN: ${{ secrets.PULUMI_ACCESS_TOKEN }}
      - name: Put the report on the run's page
        if: ${{ failure() }}
        run: |
          { echo '~~~~~~text'; tail -c 500000 "$RUNNER_TEMP/drift.txt"; echo '~~~~~~'; } >>"$GITHUB_STEP_SUMMARY"
