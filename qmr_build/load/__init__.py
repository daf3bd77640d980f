"""From bytes to typed entries: nodes with positions, normalised, then valid by the schema."""
