# A tag such as v1.2.3 publishes a release and the page. Started by hand, it only builds.
# See docs/development/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  command:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: .ci/release/command
      - uses: actions/upload-artifact@v6
        with:
          name: command-${{ matrix.system }}
          path: target/commands
          if-no-files-found: error

  # .ci/run can only type-check these systems.
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-15, windows-2025]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: cargo test --locked --no-fail-fast

  pack:
    needs: command
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: web/build
      - uses: actions/download-artifact@v7
        with:
          pattern: command-*
          merge-multiple: true
          path: target/commands
      - run: .ci/release/pack "$TAG"
        env:
          TAG: ${{ github.ref_type == 'tag' && github.ref_name || '' }}
      - uses: actions/upload-artifact@v6
        with:
          name: downloads
          path: target/downloads
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: pack
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: downloads
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

  page:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: downloads
      - run: mkdir site && cp sudokubook.html site/index.html && cp sudokubook.html LICENCES-RUST.html site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
