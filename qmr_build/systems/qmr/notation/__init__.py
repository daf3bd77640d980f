"""How ranks, Qualities, Props and dates are written, and reading them from text."""
