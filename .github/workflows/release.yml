# Packages the studio on each system when a tag such as v0.1.0 is pushed, and drafts a release with the archives.
# It has not been run: docs/installing.md says what has.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, so that the program starts with an old C library too.
          - os: ubuntu-22.04
            targets: studio-linux-amd64 cli-linux-amd64 cli-linux-arm64 cli-darwin-arm64 cli-darwin-amd64 cli-windows-amd64 godot-addon
          - os: macos-15
            targets: studio-darwin-arm64
          - os: macos-15-intel
            targets: studio-darwin-amd64
          - os: windows-2025
            targets: studio-windows-amd64
    runs-on: ${{ matrix.os }}
    env:
      TARGETS: ${{ matrix.targets }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      - if: runner.os != 'Windows'
        run: make dist
      - if: runner.os == 'Windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: MINGW64
          path-type: inherit
          install: make zip mingw-w64-x86_64-gcc
      - if: runner.os == 'Windows'
        shell: msys2 {0}
        run: make dist
      - name: Unpack the studio, and run its demo
        shell: bash
        run: |
          cd "$RUNNER_TEMP"
          for archive in "$GITHUB_WORKSPACE"/dist/*-studio-*; do
            case "$archive" in *.zip) 7z x "$archive" ;; *) tar -xzf "$archive" ;; esac
          done
          cd understudy-*/
          ./trainer demo
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/understudy-*

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum understudy-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --title "Understudy $GITHUB_REF_NAME" --notes "" understudy-* SHA256SUMS
