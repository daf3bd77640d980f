name: Check

# pull_request gives a fork a read-only token and no secrets, and nothing here needs more.
# A pull request runs its own copy of this file, so read any change to it before merging.
on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  content:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install .
      - if: github.event_name == 'pull_request'
        run: qmr check --strict --format github --since "origin/$GITHUB_BASE_REF"
      # A collaborator can commit straight to main, so that is reviewed too. The owner's push is
      # only checked, since the owner may rule; so is a first push, which has nothing before it.
      - if: github.event_name == 'push'
        env:
          BEFORE: ${{ github.event.before }}
        run: |
          if [[ "$GITHUB_ACTOR" == "$GITHUB_REPOSITORY_OWNER" || "$BEFORE" =~ ^0+$ ]]; then
            qmr check --strict --format github
          # After a force push, the old commit is on no branch, and so not in the clone.
          elif git cat-file -e "$BEFORE" || git fetch origin "$BEFORE"; then
            qmr check --strict --format github --since "$BEFORE"
          else
            echo "::error::This push rewrote the history, so its changes cannot be reviewed."
            qmr check --strict --format github
            exit 1
          fi

  code:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: .ci/run

  systems:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python run.py test --no-browser
