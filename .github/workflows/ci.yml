name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # The oldest Rust that Cargo.toml allows. Fixed, so that a new lint does not fail an old commit.
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - uses: Swatinem/rust-cache@v2
      # Ubuntu's Chromium is a snap, so the pages are tested in Chrome.
      - name: Install Chrome, unless the runner has it
        run: |
          command -v google-chrome || {
            curl --fail --location --output "$RUNNER_TEMP/chrome.deb" https://dl.google.com/linux/direct/google-chrome-stable_current_amd64.deb
            sudo apt-get update
            sudo apt-get install --yes "$RUNNER_TEMP/chrome.deb"
          }
      - run: .ci/run
        env:
          PASU_BROWSER: google-chrome

  windows:
    runs-on: windows-latest
    steps: &test
      # The tests compare files byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - uses: Swatinem/rust-cache@v2
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test --locked

  macos:
    runs-on: macos-latest
    steps: *test

  package:
    # Each system's package needs its own tests to pass, and no other's.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: [linux, windows, macos]
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program runs only where the C library is as new as the one it was built with.
          - system: linux
            os: ubuntu-latest
            container: rust:1.95-bookworm
            tools: apt-get update && apt-get install --yes dpkg-dev librsvg2-bin desktop-file-utils
          - system: windows
            os: ubuntu-latest
            container: rust:1.95-bookworm
            tools: apt-get update && apt-get install --yes gcc-mingw-w64-x86-64-win32 nsis librsvg2-bin icoutils zip
          - system: macos
            os: macos-latest
            tools: brew install librsvg
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - name: This system's tests passed
        run: test ${{ needs[matrix.system].result }} = success
      - uses: actions/checkout@v5
      # In a container the checkout belongs to another user.
      - run: git config --global --add safe.directory "$PWD"
      - name: The tag names the version in Cargo.toml
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: ${{ matrix.tools }}
      - run: dist/${{ matrix.system }}/build
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: target/dist/*
          if-no-files-found: error

  release:
    # The draft has the packages that were built.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: downloads
          merge-multiple: true
      - name: Draft the release
        working-directory: downloads
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum pasu* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
