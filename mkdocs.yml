site_name: Questers Reference
# MkDocs empties site_dir, and its default is the folder that holds this site's sources.
site_dir: build/site
docs_dir: site/pages

# The publishing workflow sets these, so that the site's forms can open a new file on GitHub.
repo_url: !ENV REPO_URL
extra:
  branch: !ENV [REPO_BRANCH, main]

theme:
  name: material

# The plugin compiles content/ and makes the pages, the menu and the search.
plugins:
  - qmr
