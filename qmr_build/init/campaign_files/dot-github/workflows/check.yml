name: Check

# pull_request gives a fork a read-only token and no secrets, and nothing here needs more.
# A pull request runs its own copy of this file, so read any change to it before merging.
on:
  pull_request:
  push:
    branches: [main, master]

permissions:
  actions: read
  contents: read

jobs:
  # A ruleset requires this job by its name.
  check:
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
      - run: pip install "git+%%origin"
      - if: github.event_name == 'pull_request'
        run: qmr check --format github --since "origin/$GITHUB_BASE_REF"
      # A collaborator can commit straight to main, so that is reviewed too, along with any earlier
      # push that had no review, as when its message said [skip ci].
      - if: github.event_name == 'push'
        id: reviewed
        env:
          BEFORE: ${{ github.event.before }}
          GITHUB_TOKEN: ${{ github.token }}
        run: python -P -m qmr_build.review.last_reviewed >> "$GITHUB_OUTPUT"
      # Later runs look for this step by its name.
      - if: github.event_name == 'push'
        name: Review the push
        env:
          BEFORE: ${{ github.event.before }}
          REVIEWED: ${{ steps.reviewed.outputs.commit }}
        run: |
          failed=0
          check() { qmr check --format github "$@" || failed=1; }
          # After a force push, an old commit is on no branch, and so not in the clone.
          have() {
            git cat-file -e "$1" || git fetch origin "$1" && return
            echo "::error::The history was rewritten, so its changes cannot be reviewed."
            failed=1
            return 1
          }
          if [[ "$GITHUB_ACTOR" == "$GITHUB_REPOSITORY_OWNER" ]]; then
            # The owner may rule, so only what came before the owner's push is reviewed.
            if [[ "$BEFORE" != "$REVIEWED" && ! "$BEFORE" =~ ^0+$ ]] && have "$REVIEWED" && have "$BEFORE"; then
              echo "::notice::Earlier pushes had no review, so $REVIEWED..$BEFORE is reviewed now."
              git checkout --quiet --detach "$BEFORE"
              check --since "$REVIEWED"
              git checkout --quiet "$GITHUB_SHA"
            fi
            check
          # A first push has nothing before it.
          elif [[ ! "$REVIEWED" =~ ^0+$ ]] && have "$REVIEWED"; then
            check --since "$REVIEWED"
          else
            check
          fi
          exit "$failed"
