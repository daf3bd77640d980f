"""Making secret entries public. `plan.py` is the way in."""
