- id: qmr-check
  name: qmr check
  description: Check a qmr project's content.
  entry: qmr check
  language: python
  files: ^(content|pages)/
  # A change to one entry can break another, so the whole project is checked.
  pass_filenames: false
