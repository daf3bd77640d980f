"""The frozen type of each kind of entry. Each mirrors its schema."""
