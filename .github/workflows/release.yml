name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

jobs:
  build:
    runs-on: ubuntu-24.04
    # The tarball needs a glibc as new as the one that it was built with.
    container: debian:12 # zizmor: ignore[unpinned-images] the libraries should have today's security fixes
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      # Without git the checkout has no commit, whose time orders two builds of one version.
      - run: apt-get update -q && apt-get install -qy --no-install-recommends ca-certificates git
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Build the tarball
        run: |
          git config --global --add safe.directory "$PWD"
          packaging/dependencies.sh
          cmake --preset release -DBUILD_TESTING=OFF
          cmake --build --preset release --target tarball
      - name: Hold the tag to the version in CMakeLists.txt
        run: ls "build/release/dist/gated-${GITHUB_REF_NAME#v}-linux-x86_64.tar.gz"
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: dist
          path: build/release/dist
          if-no-files-found: error

  try:
    needs: build
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        debian: [12, 13]
    container: debian:${{ matrix.debian }} # zizmor: ignore[unpinned-images] as users have it today
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: dist
      - name: Run the demo with only git
        run: |
          apt-get update -q && apt-get install -qy --no-install-recommends git
          tar -xzf gated-*.tar.gz --strip-components 1
          bin/gatectl demo

  publish:
    needs: try
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: dist
      - name: Publish the files, with their checksums as the notes
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum --check SHA256SUMS
          gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --verify-tag \
            --notes "$(sed 's/^/    /' SHA256SUMS)"
