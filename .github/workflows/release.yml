# This workflow tests a tag such as v0.3.0, and publishes it as a release with its tarball, its schema and its changelog.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/setup-go@v6
        with:
          go-version-file: examples/go/go.mod
          cache: false
      - name: Check that the tag is the package's version, and find it in the changelog
        run: |
          version=$(jq --raw-output .version package.json)
          test "$GITHUB_REF_NAME" = "v$version"
          awk -v heading="## $version" '/^## / { found = $0 == heading; next } found' CHANGELOG.md >"$RUNNER_TEMP/notes.md"
          test -s "$RUNNER_TEMP/notes.md"
      - run: npm ci
      - run: npm test
      - run: npm run test:sdks
      - run: npm pack
      - name: Publish
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file "$RUNNER_TEMP/notes.md" ./*.tgz schema.json
        env:
          GH_TOKEN: ${{ github.token }}
