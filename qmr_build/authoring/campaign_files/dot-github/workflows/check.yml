name: Check

# pull_request gives a fork a read-only token and no secrets, and nothing here needs more.
on: pull_request

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install "git+%%origin"
      - run: qmr check --format github --since "origin/$GITHUB_BASE_REF"
