"""The copy of the compiler that a site carries, for a browser to run."""
