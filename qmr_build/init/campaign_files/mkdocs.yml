site_name: %%name
site_dir: build/site
docs_dir: pages   # each Markdown file here is a note

# The publishing workflow sets these, so that the site's forms can open a new file on GitHub.
repo_url: !ENV REPO_URL
extra:
  branch: !ENV [REPO_BRANCH, main]

theme:
  name: material

plugins:
  - qmr
