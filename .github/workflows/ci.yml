name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # Debian, because Ubuntu has Chromium only as a snap. This image also has make, git and a C compiler.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size 1g
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install the other supported Pythons
        run: |
          pip install --constraint constraints.txt uv
          uv python install 3.12 3.13 3.14
      - run: .ci/run
