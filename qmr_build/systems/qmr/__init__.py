"""Questers of the Middle Realms: its kinds, its notation, its ledger and its checks."""
