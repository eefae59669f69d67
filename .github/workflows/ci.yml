name: Tests and portable builds

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.task }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        # A Linux build needs a C library at least as new as its builder's, so this is the
        # oldest Ubuntu that GitHub is not retiring.
        os: [windows-latest, macos-latest, ubuntu-24.04]
        task: [tests, portable]
        python: ["3.11"]
        include:
          # Here most of the optional libraries are missing.
          - { os: windows-11-arm, task: tests, python: "3.15" }
          - { os: ubuntu-24.04, task: pins, python: "3.11" }
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: packaging/pins.txt
      - name: Install system packages
        if: runner.os == 'Linux' && matrix.task != 'pins'
        working-directory: packaging
        run: |
          sudo python3 -B -c "import system_packages as s; s.provide(s.FOR_THE_TESTS)"
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends xdotool
      - name: Run the linters and the tests
        if: matrix.task == 'tests'
        run: python packaging/check.py
      - name: Check that the pins have wheels
        if: matrix.task == 'pins'
        run: python packaging/pins.py
      - name: Build the archive and try it out
        if: matrix.task == 'portable'
        run: python packaging/portable.py --test
      - uses: actions/upload-artifact@v7
        if: matrix.task == 'portable'
        with:
          name: QuizEditor-${{ runner.os }}
          path: dist/QuizEditor-*
          if-no-files-found: error
          compression-level: 0
