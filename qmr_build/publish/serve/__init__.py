"""The server behind `qmr serve`, and the watcher that keeps it up to date."""
