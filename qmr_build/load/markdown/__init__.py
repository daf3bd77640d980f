"""Reading a Markdown file: its front matter, its text, and the HTML in it."""
