"""What a character's checks work from: its race, its ledger, and the GM's rulings."""
