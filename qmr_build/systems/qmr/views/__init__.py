"""What each kind of entry shows to a reader."""
