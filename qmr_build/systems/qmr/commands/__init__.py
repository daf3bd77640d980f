"""What Questers adds to `qmr roll`, `qmr odds` and `qmr forecast`. Each is loaded when it runs."""
