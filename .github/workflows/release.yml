# Each job that publishes skips what is there already, so running it again completes a partial release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency: release-${{ github.ref }}

defaults:
  run:
    shell: bash

env:
  REPOSITORY: ${{ github.server_url }}/${{ github.repository }}

jobs:
  build:
    name: Build the packages and the Linux binary
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Check that the tag is the version
        run: |
          grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
          test "$(node -p 'require("./web/package.json").version')" = "${GITHUB_REF_NAME#v}"
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo test
      - run: scripts/set-repository "$REPOSITORY"
      - run: TOOLFOLD_MANUAL_URL="$REPOSITORY#readme" scripts/release target/files
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: target/files
          if-no-files-found: error
          overwrite: true

  binary:
    name: Build the binary
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - run: scripts/release-binary target/files
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: target/files
          if-no-files-found: error
          overwrite: true

  crates:
    name: Publish the crates
    needs: [build, binary]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: scripts/set-repository "$REPOSITORY"
      - run: scripts/publish-crates
        env:
          CARGO_REGISTRY_TOKEN: ${{ secrets.CARGO_REGISTRY_TOKEN }}

  # npm trusts this workflow by its file name, and only for a package that exists. See docs/architecture.md.
  npm:
    name: Publish the npm package
    needs: [build, binary]
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v6
      # Trusted publishing needs npm 11.5.1, and Node 22 comes with npm 10.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/download-artifact@v8
        with:
          name: packages
          path: target/files
      - run: scripts/publish-npm target/files

  github:
    name: Attach the files to a release
    needs: [build, binary]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: target/files
          merge-multiple: true
      - run: scripts/publish-github target/files
        env:
          GH_TOKEN: ${{ github.token }}
