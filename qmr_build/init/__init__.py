"""Starting a campaign's own repository, for `qmr init`."""
