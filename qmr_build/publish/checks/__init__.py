"""Finding what would stop a build outside the content, without running the project's code."""
