name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      - run: bash .ci/run

      - name: Make an example repository
        run: |
          git init --quiet example
          printf '# State\n\n> Last updated: %s\n' "$(date -u +%F)" > example/STATE.md
          printf '\n## %s\n' 'Current Focus' 'Last Shipped' Blockers 'Next Up' Pointers >> example/STATE.md
          git -C example add STATE.md
          git -C example -c user.name=CI -c user.email=ci@example.com commit --quiet --message 'Add STATE.md'
      - name: Run the Action on it
        id: example
        uses: ./
        with:
          working-directory: example
          base: none
      - name: Expect it to be fresh
        env:
          RESULT: ${{ steps.example.outputs.verdict }} ${{ steps.example.outputs.commits }}
        run: test "$RESULT" = 'fresh 0'
