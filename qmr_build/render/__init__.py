"""From a library to page bodies, search data, JSON, Markdown and text."""
