site_name: Tuesday
docs_dir: pages
