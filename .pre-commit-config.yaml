repos:
  - repo: local
    hooks:
      - id: qmr-check
        name: qmr check
        entry: python run.py check --strict
        language: python
        files: ^(content|schemas|qmr_build)/
        pass_filenames: false
