# The platforms that cannot be tested on Debian. docs/building.md says how far each is known to work.
name: Platforms

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.preset }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          # Windows runners have no OpenGL 3.3, so only the tests that need none are run.
          - { preset: windows, runner: windows-2022, tests: '^(formats|threads)\.' }
          - { preset: macos, runner: macos-14, tests: '.' }
          - { preset: android, runner: ubuntu-24.04, tests: '' }
    env:
      VCPKG_DEFAULT_BINARY_CACHE: ${{ github.workspace }}/.cache/vcpkg
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: '3.12'
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - uses: actions/cache@v4
        with:
          path: .cache/vcpkg
          key: vcpkg-${{ matrix.preset }}-${{ hashFiles('vcpkg.json') }}
      - name: Tools
        run: |
          python -m pip install glad2 ninja
          mkdir -p "$VCPKG_DEFAULT_BINARY_CACHE"
          echo "VCPKG_ROOT=$VCPKG_INSTALLATION_ROOT" >>"$GITHUB_ENV"
      - name: Build
        run: |
          cmake --preset ${{ matrix.preset }}
          cmake --build --preset ${{ matrix.preset }}
      - name: Test
        if: matrix.tests != ''
        run: ctest --preset ${{ matrix.preset }} --parallel 3 --tests-regex '${{ matrix.tests }}'
