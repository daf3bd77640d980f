site_name: %%name
site_dir: build/site
docs_dir: pages   # each Markdown file here is a page, listed in the menu

theme:
  name: material

plugins:
  - qmr
