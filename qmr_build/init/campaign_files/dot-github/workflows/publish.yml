name: Publish

# The build stops at any error. It does not wait for Check's review: what is on main is the law.
on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install "git+%%origin"
      - uses: actions/configure-pages@v6
        id: pages
      # A pull request can read this cache, so it has only the pictures that the site shows.
      - uses: actions/cache@v6
        with:
          path: ${{ runner.temp }}/qmr/public-pictures
          key: pictures-${{ github.sha }}
          restore-keys: pictures-
      - run: qmr build --site-url "$SITE_URL"
        env:
          QMR_CACHE_DIR: ${{ runner.temp }}/qmr
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          REPO_URL: ${{ github.server_url }}/${{ github.repository }}
          REPO_BRANCH: ${{ github.ref_name }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site
      - uses: actions/deploy-pages@v5
        id: deploy
