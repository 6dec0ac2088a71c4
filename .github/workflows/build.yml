name: Build and test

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

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            display: scripts/with-xvfb
          - os: windows-2022
            display: env
          - os: macos-15
            display: env
    env:
      CMAKE_BUILD_PARALLEL_LEVEL: 3
      # The Windows runner has no GPU, so Direct3D draws with WARP there.
      QSG_RHI_PREFER_SOFTWARE_RENDERER: ${{ matrix.os == 'windows-2022' && 1 || 0 }}

    steps:
      # The tests compare text files, and bash cannot read a script whose lines end in CRLF.
      - name: Keep the line endings
        run: git config --global core.autocrlf false

      - uses: actions/checkout@v4
        with:
          # The tests load the examples of earlier releases.
          fetch-depth: 0

      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      # A .deb needs the distribution's own Qt.
      - name: Install Qt from apt
        if: runner.os == 'Linux'
        env:
          SHADOWS3D_QT: apt
        run: |
          # shellcheck source=/dev/null
          source scripts/setup.sh
          use_qt
          use_test_tools
          use_pyside 6.12

      - name: Install Qt's own build
        if: runner.os != 'Linux'
        uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
          modules: qtquick3d qtshadertools qtquicktimeline
          setup-python: false
          cache: true

      - name: Build
        run: |
          cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON
          cmake --build build --config Release
          cmake --build build --config Release --target distributed

      - name: Write what a release offers
        run: scripts/dist build

      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.os }}
          path: dist
          if-no-files-found: error

      - name: Draw a shadow with the wheel
        env:
          ON_DISPLAY: ${{ matrix.display }}
        run: |
          for version in 6.8 6.12; do
            python -m pip install dist/*.whl "PySide6_Addons==$version.*"
            "$ON_DISPLAY" python tests/packages/draw.py tests/packages/app/Main.qml
          done

      # The tests run even when the wheel has failed, so that one run reports both.
      - name: Test
        if: ${{ !cancelled() }}
        run: ctest --test-dir build -C Release --output-on-failure --no-tests=error
