name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle runs only where glibc is at least as new as on the machine that built it.
          - system: ubuntu-22.04
          - system: windows-latest
            programs: dist/hanoi-gui
          - system: macos-latest
            programs: dist/Hanoi GUI.app/Contents/MacOS
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Lint, test, build and prove the bundle
        if: runner.os == 'Linux'
        run: bash .ci/run

      - name: Build the bundle
        if: runner.os != 'Linux'
        run: python dev.py bundle

      - name: Try the bundle
        if: runner.os != 'Linux'
        env:
          PROGRAMS: ${{ matrix.programs }}
        run: |
          "$PROGRAMS/hanoi-gui" --version
          "$PROGRAMS/hanoi" solve --pegs 4 --start BABABABABA --goal CDCDCDCDCD -o moves.json
          "$PROGRAMS/hanoi" check moves.json
          "$PROGRAMS/hanoi" draw --view growth -o growth.png

      - uses: actions/upload-artifact@v4
        with:
          name: hanoi-gui-${{ runner.os }}
          path: dist/hanoi-gui-*
          if-no-files-found: error
