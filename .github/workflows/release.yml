name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  publish:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Check that the tag is the version
        run: |
          grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
          test "$(node -p 'require("./web/package.json").version')" = "${GITHUB_REF_NAME#v}"
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo test
      - run: scripts/release "$RUNNER_TEMP/release"
        env:
          TOOLFOLD_MANUAL_URL: ${{ github.server_url }}/${{ github.repository }}#readme
      - name: Publish the crates
        run: cargo publish --locked -p toolfold-rules -p toolfold-compiler -p toolfold-macros -p toolfold -p toolfold-cli
        env:
          CARGO_REGISTRY_TOKEN: ${{ secrets.CARGO_REGISTRY_TOKEN }}
      - name: Publish the npm package
        run: |
          npm config set "$(npm config get registry | sed 's/^https://'):_authToken" "$NPM_TOKEN"
          npm publish "$RUNNER_TEMP"/release/*.tgz
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
      - name: Attach the files to a release
        run: gh release create "$GITHUB_REF_NAME" "$RUNNER_TEMP"/release/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
