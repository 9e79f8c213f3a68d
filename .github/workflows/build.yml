name: Build and test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    name: Linux, with every check
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: bash .ci/run

  others:
    name: ${{ matrix.name }}, shared libraries ${{ matrix.shared }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        # A shared Flipbook needs a shared SFML, and the triplet arm64-osx builds a static one.
        include:
          - { os: windows-2022, name: MSVC, shared: "OFF", triplet: x64-windows }
          - { os: windows-2022, name: MSVC, shared: "ON", triplet: x64-windows }
          - { os: macos-15, name: macOS, shared: "OFF", triplet: arm64-osx }
          - { os: macos-15, name: macOS, shared: "ON", triplet: arm64-osx-dynamic }
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7

      # vcpkg gives SFML and what the tests need. Flipbook downloads the rest, as it would for a game.
      - name: Get SFML, GoogleTest and RapidCheck
        working-directory: ${{ runner.temp }}
        run: |
          git clone --depth 1 https://github.com/microsoft/vcpkg
          vcpkg/bootstrap-vcpkg.sh -disableMetrics
          vcpkg/vcpkg install --triplet ${{ matrix.triplet }} 'sfml[core,graphics]' gtest rapidcheck

      - name: Build
        run: |
          cmake -B build -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=${{ matrix.shared }} \
            --toolchain "$RUNNER_TEMP/vcpkg/scripts/buildsystems/vcpkg.cmake" \
            -DVCPKG_MANIFEST_MODE=OFF -DVCPKG_TARGET_TRIPLET=${{ matrix.triplet }} \
            -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DFLIPBOOK_TEST_PACKAGING=OFF
          cmake --build build --config Release --parallel 3

      # A hosted runner may have no OpenGL that SFML can draw with.
      - name: Test what needs no display
        run: ctest --test-dir build -C Release --parallel 3 --output-on-failure --no-tests=error --label-exclude display
