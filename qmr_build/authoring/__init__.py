"""Starting a project or an entry, and importing pasted stat blocks. Nothing is overwritten."""
