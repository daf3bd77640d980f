"""The Qualities, Props and moves that an entry has, once the catalogue has been consulted."""
