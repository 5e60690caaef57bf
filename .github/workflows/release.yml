name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: The tag is the version
        run: |
          grep -qF "version: '${GITHUB_REF_NAME#v}'," meson.build
      - run: ./run package debian
      - run: ./run package web
      - run: ./run package windows
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            build-package/*.deb
            build-package/*.zip
            build-package/*.tar.gz
          if-no-files-found: error

  # Only this job may write, and it runs none of the project's code. A person publishes the draft.
  draft:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: >-
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Snowmaze ${GITHUB_REF_NAME#v}"
          --notes "The .deb files are for Debian 12. Before you upgrade a server, read docs/hosting.md." ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
