name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  # A run on main may be halfway through publishing.
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 22, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - name: Install the sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes bubblewrap
          sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test

  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run setup
      - run: npm run lint -- --error-on-warnings
      - run: npm run typecheck
      - run: npm run check-installs # also beside ai 7 and openai 7, which need Node 22
      - run: npm run check-packages # also builds site/
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  release:
    if: github.event_name == 'push' && !github.event.repository.fork
    needs: [test, check]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # tags, and the branch of the version pull request
      pull-requests: write
      id-token: write # provenance
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # changelogs name the commit of each change
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run setup
      - uses: changesets/action@v1
        with:
          publish: npm run release
          title: Release the changed packages
          commit: Release the changed packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          NPM_CONFIG_PROVENANCE: "true"

  docs:
    if: github.event_name == 'push' && !github.event.repository.fork
    needs: [test, check]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
