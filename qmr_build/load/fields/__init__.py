"""Turning an entry's nodes into typed values: normalise, validate, then fill its dataclass."""
