"""Making a whole site of rendered pages: the frame round each, the assets and the offline copy."""
