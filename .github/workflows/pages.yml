name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# Each branch and pull request has a queue of its own. A run that may be publishing is not cut off.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
          cache: npm
      - name: Build once, so that a mistake in site.toml is told before the long tests
        run: python3 tools/dev.py build
      - run: python3 tools/dev.py test
      - name: Ask for the site's address, which it lacks until Pages is turned on
        id: site
        run: if url=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url); then echo "url=$url" >> "$GITHUB_OUTPUT"; fi
        env:
          GH_TOKEN: ${{ github.token }}
      - run: python3 tools/dev.py build --report-to "$REPORT_TO" --site-url "$SITE_URL"
        env:
          REPORT_TO: ${{ vars.UPCARD_REPORT_TO || format('{0}/{1}/issues/new', github.server_url, github.repository) }}
          SITE_URL: ${{ vars.UPCARD_SITE_URL || steps.site.outputs.url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      # The queue promises no order, and an old run can be started again.
      - name: Ask for the newest commit, which alone is published
        id: newest
        run: gh api "repos/$GITHUB_REPOSITORY/git/ref/heads/main" --jq '"commit=" + .object.sha' >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}
      - id: deploy
        if: steps.newest.outputs.commit == github.sha
        uses: actions/deploy-pages@v5
