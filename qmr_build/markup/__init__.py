"""The Markdown of notes and descriptions: CommonMark, with what Obsidian adds. Knows no entry."""
